// Edits of time: they take the selection or else the pose at the playhead, for one part or for the whole body.
import type { Stretch } from "../api";
import type { Editor } from "./editor";
import { timed } from "./model/changes";
import { BEAT } from "./model/draft";
import { after, before, clamped, NEAR, rounded, TICK } from "./model/numbers";
import { goTo, playhead, scope, selection } from "./work";

/** How near two poses may be moved, in seconds. The server keeps to the same. */
const NEAREST = 0.02;

export const chosenStretch = (): Stretch => selection.get() ?? [playhead.get(), playhead.get()];

export const posesOf = (editor: Editor, part?: string): number[] =>
  (part ? editor.parts[part]?.poses : editor.poses) ?? [];

export const keysOf = ({ parts }: Editor, part?: string): number[] =>
  part ? (parts[part]?.keys ?? []) : Object.values(parts).flatMap((each) => each.keys);

export function select([from, to]: Stretch): void {
  goTo(from);
  selection.set(to > from + NEAR ? [from, to] : null);
}

/** Moves a stretch as far as the poses on either side, which `editor` shows as they were before any of its gesture. */
export function moveStretch(
  editor: Editor,
  part: string | undefined,
  over: Stretch,
  wanted: number,
  gesture?: string,
): void {
  const [from, to] = over;
  const poses = posesOf(editor, part);
  const earliest = Math.min(from, (before(poses, from) ?? 0) + NEAREST);
  const latest = Math.max(from, (after(poses, to) ?? Number.POSITIVE_INFINITY) - NEAREST - (to - from));
  const start = rounded(clamped(wanted, [earliest, latest]));
  select([start, rounded(start + to - from)]);
  editor.apply(timed({ action: "move", part, over, to: start }), gesture);
}

export function resizeStretch(
  editor: Editor,
  part: string | undefined,
  over: Stretch,
  wanted: number,
  gesture?: string,
): void {
  const end = rounded(Math.max(over[0] + TICK, wanted));
  select([over[0], end]);
  editor.apply(timed({ action: "resize", part, over, to: end }), gesture);
}

/** A copy goes to the playhead, or after the sign if the playhead is in what is copied. */
export function placeOfCopy({ t, span: [start, end], poses }: Editor): number {
  const [from, to] = chosenStretch();
  const last = poses.length === 1 ? start : end;
  return t < from - NEAR || t > to + NEAR ? t : rounded(Math.max(last, to) + BEAT);
}

export function copyStretch(editor: Editor, part?: string): void {
  const over = chosenStretch();
  const start = placeOfCopy(editor);
  select([start, rounded(start + over[1] - over[0])]);
  scope.set("pose");
  editor.apply(timed({ action: "copy", part, over, to: start }));
}

export function deleteStretch(editor: Editor, part?: string, over = chosenStretch()): void {
  goTo(over[0]);
  editor.apply(timed({ action: "delete", part, over }));
}
