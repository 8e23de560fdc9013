import { api, type Registry, type Side, type Still, type Stretch } from "../api";
import { useAnswer } from "../shared/answer";
import { wornLook } from "../shared/session";
import { useStored } from "../shared/stored";
import { apply, underWay } from "./apply";
import type { Change } from "./model/changes";
import { spanOf, stretchToEdit } from "./model/draft";
import type { Moment } from "./model/edits";
import { SIDES } from "./model/tracks";
import { knownOutline, outlineOf } from "./requests";
import { draft, editFailure, hands, playhead, scope, selection } from "./work";

/** The picture's side, in pixels. */
export const PICTURE = 600;

/** The camera looks down by this many degrees, as it does in Play. */
const PITCH = 24;

export const viewAt = (turn: number): string => `${turn},${PITCH}`;

/** What the editor's controls see, which may be a moment behind the server, and how they change the sign. */
export interface Editor extends Moment {
  span: Stretch;
  /** The ids in the sign that its paradigm lacks. */
  unknown: string[];
  /** The latest picture. */
  shown?: Still;
  /** How far that picture is turned towards the signer's left, in radians. */
  yaw: number;
  /** Whether the controls still wait for what an edit has done. */
  isEditing: boolean;
  isBusy: boolean;
  error?: string;
  side: Side;
  both: boolean;
  /** The hands that an edit applies to. */
  sides: Side[];
  /** Applies a change to the sign as all earlier changes leave it. Changes that name the same gesture replace each other. */
  apply: (change: Change, gesture?: string) => void;
}

/** `turn` is in degrees towards the signer's left. */
export function useEditor(registry: Registry, turn: number): Editor {
  const { clip, waiting } = useStored(draft);
  const t = useStored(playhead);
  const look = useStored(wornLook);
  const { side, both } = useStored(hands);
  const over = stretchToEdit(clip, { t, scope: useStored(scope), selection: useStored(selection) });
  const failure = useStored(editFailure);
  const isAsking = useStored(underWay) > 0;
  const picture = useAnswer(
    async () => ({ still: await api.still({ clip, look, size: PICTURE, view: viewAt(turn) }, t), turn }),
    [clip, look, t, turn, registry.dimensions.length],
  );
  const asked = useAnswer(() => outlineOf(clip, registry, t), [clip, registry.paradigm, registry.dimensions.length, t]);
  const current = knownOutline(clip, registry, t);
  const { parts = {}, poses = [], unknown = [] } = current ?? asked.value ?? {};

  const isEditing = isAsking || waiting !== undefined || (!current && asked.busy);
  return {
    parts,
    poses,
    unknown,
    registry,
    t,
    over,
    span: spanOf(clip),
    shown: picture.value?.still,
    yaw: ((picture.value?.turn ?? 0) * Math.PI) / 180,
    isEditing,
    isBusy: picture.busy || isEditing,
    // The editor itself tells of what the paradigm lacks and of changes that wait, in plainer words.
    error: failure ?? (unknown.length > 0 || waiting ? undefined : (picture.error ?? asked.error)),
    side,
    both,
    sides: both ? SIDES : [side],
    apply: (change, gesture) => void apply(change, gesture, registry),
  };
}
