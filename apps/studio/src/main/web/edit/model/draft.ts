// The sign being edited, and the clip that it is saved as.
import type { Clip, Key, Side, Stretch } from "../../api";
import type { AskedChange } from "./changes";
import { NEAR, rounded } from "./numbers";

export interface Draft {
  gloss: string;
  clip: Clip;
  /** The sign language or dictionary that it came from or was given. Empty for a saved sign that states none. */
  language?: string;
  /** The gloss that it was opened under, and the version that the saved sign of that gloss had then. */
  opened?: { gloss: string; version: string };
  /** The changes that the server has yet to make to the clip, oldest first. It is never empty. */
  waiting?: AskedChange[];
}

const PARADIGM = "2.2";
const FINGER_VALUES = 16;

export const BLANK: Draft = { gloss: "", clip: { format: "mudra-clip/1", paradigm: PARADIGM, keys: [] } };

/** The usual time from rest to the first pose and between poses, in seconds. */
export const BEAT = 0.4;

const extent = (keys: Key[]): [number, number] => [
  keys.reduce((first, key) => Math.min(first, key.t), keys[0]?.t ?? BEAT),
  keys.reduce((last, key) => Math.max(last, key.t), keys[0]?.t ?? BEAT),
];

/** What the clip's marks cover, or else its keys. A sign of one pose is held for a beat. */
export function spanOf({ keys, marks = [] }: Clip): Stretch {
  if (marks.length > 0) {
    return [Math.min(...marks.map((mark) => mark.start)), Math.max(...marks.map((mark) => mark.end))];
  }
  const [start, end] = extent(keys);
  return [start, end > start ? end : rounded(start + BEAT)];
}

export function stretchToEdit(clip: Clip, { t, scope, selection }: Omit<AskedChange, "change">): Stretch | undefined {
  const stretches: Record<string, Stretch> = { pose: [t, t], sign: spanOf(clip) };
  return selection ?? stretches[scope];
}

/** Whether a time lies before the sign's first pose or after its last. */
export function isOutside(clip: Clip, t: number): boolean {
  const [start, end] = spanOf(clip);
  const last = clip.marks?.length ? end : Math.max(...clip.keys.map((key) => key.t));
  return clip.keys.length > 0 && (t < start - NEAR || t > last + NEAR);
}

/** A hand may start relaxed if that changes none of its keys: it is unused, or its first key shapes every finger. */
function mayRelax(keys: Key[], side: Side): boolean {
  const named = (key: Key, start: RegExp): string[] =>
    Object.keys(key.values ?? {}).filter((id) => start.test(id) && id.endsWith(`_${side}`));
  const [first] = keys.filter((key) => named(key, /^g_/).length > 0).sort((a, b) => a.t - b.t);
  return first
    ? first.t > 0 && named(first, /^g_/).length === FINGER_VALUES
    : keys.every((key) => named(key, /^[aw]_/).length === 0);
}

function withRest({ keys, paradigm }: Clip): Key[] {
  const sides = (["l", "r"] as const).filter((side) => paradigm === PARADIGM && mayRelax(keys, side));
  const hand = Object.fromEntries(sides.map((side) => [side, "relaxed"]));
  return sides.length > 0 ? [{ t: 0, hand }, ...keys] : keys;
}

export function marked({ gloss, clip }: Draft): Clip {
  const [start, end] = spanOf(clip);
  return { ...clip, keys: withRest(clip), marks: [{ label: gloss.trim() || "New sign", start, end }] };
}
