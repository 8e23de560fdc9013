import { useState } from "preact/hooks";
import { api, type Clip, type Registry, type Side, type Still, type Tracks } from "../api";
import { messageOf, useAnswer } from "../shared/answer";
import { wornLook } from "../shared/session";
import { useStored } from "../shared/stored";
import { knownTracks, lastSample, rememberTracks, sampleOf, tracksOf } from "./answers";
import { withKeys } from "./model/draft";
import type { Change, Moment } from "./model/keys";
import { SIDES, toKeys } from "./model/tracks";
import { commit, draft, hands, inOrder, playhead } from "./work";

/** The picture's side, in pixels. */
export const PICTURE = 600;

export type Apply = (change: Change, gesture?: string) => void;

/** What the editor's controls see, which may be a moment behind the server, and how they change the sign. */
export interface Editor extends Moment {
  /** The latest picture. */
  shown?: Still;
  /** Whether that picture is of the playhead's time. */
  isAtPlayhead: boolean;
  isBusy: boolean;
  error?: string;
  side: Side;
  both: boolean;
  /** The hands that an edit applies to. */
  sides: Side[];
  /** Applies a change to the sign as all earlier changes leave it. */
  apply: Apply;
  /** Gives an `apply` whose changes all start from the same sign, so that a drag works from where it began. */
  startDrag: () => Apply;
}

export function useEditor(registry: Registry): Editor {
  const { clip } = useStored(draft);
  const t = useStored(playhead);
  const look = useStored(wornLook);
  const { side, both } = useStored(hands);
  const [failure, setFailure] = useState<string>();
  const draw = (of: Clip): Promise<Still> => api.still({ clip: of, look, size: PICTURE }, t);
  const picture = useAnswer(
    async () => ({ still: await draw(clip), clip, t }),
    [clip, look, t, registry.dimensions.length],
  );
  const keyed = useAnswer(() => sampleOf(clip, registry, t).then(() => tracksOf(clip, registry)), [clip, registry, t]);
  const atPlayhead = picture.value?.t === t ? picture.value : undefined;

  /** Runs a change on what is known. If it lacks a sample or a picture, it is run again once that has come. */
  async function changerOf(start: Clip): Promise<(change: Change) => Promise<Tracks>> {
    const tracks = await tracksOf(start, registry);
    const known = Object.entries(tracks).filter(([, stops]) => lastSample(stops)?.t === t);
    let sample = Object.fromEntries(known.map(([part, stops]) => [part, lastSample(stops)?.values]));
    let still = atPlayhead?.clip === start ? atPlayhead.still : undefined;
    return async (change) => {
      const lacks = { sample: false, still: false };
      const moment: Moment = {
        tracks,
        registry,
        t,
        sampled(part) {
          lacks.sample ||= !sample[part];
          return sample[part];
        },
        wrist(which) {
          lacks.still ||= !still;
          return still?.wrists[which];
        },
      };
      const changed = change(moment);
      sample = lacks.sample ? await sampleOf(start, registry, t) : sample;
      // A sign that cannot be drawn must stay open to the edit that mends it.
      still = lacks.still ? await draw(start).catch(() => atPlayhead?.still) : still;
      return lacks.sample || lacks.still ? change(moment) : changed;
    };
  }

  function startDrag(): Apply {
    let start: Clip | undefined;
    let edit: ((change: Change) => Promise<Tracks>) | undefined;
    return (change, gesture) =>
      inOrder(async () => {
        start ??= draft.get().clip;
        edit ??= await changerOf(start);
        const tracks = await edit(change);
        const next = withKeys(start, toKeys(tracks, registry));
        rememberTracks(next, registry, tracks);
        commit({ ...draft.get(), clip: next }, gesture);
      }).then(
        () => setFailure(undefined),
        (error) => setFailure(`The change was not made. ${messageOf(error)}`),
      );
  }

  const tracks = knownTracks(clip, registry) ?? keyed.value ?? {};
  return {
    tracks,
    registry,
    t,
    sampled: (part) => lastSample(tracks[part])?.values,
    wrist: (which) => atPlayhead?.still.wrists[which],
    shown: picture.value?.still,
    isAtPlayhead: atPlayhead !== undefined,
    isBusy: picture.busy || keyed.busy,
    error: failure ?? picture.error ?? keyed.error,
    side,
    both,
    sides: both ? SIDES : [side],
    apply: (change, gesture) => startDrag()(change, gesture),
    startDrag,
  };
}
