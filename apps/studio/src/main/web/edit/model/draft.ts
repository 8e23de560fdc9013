// The sign being edited, and the clip that it is saved as.
import type { Clip, Key } from "../../api";
import { rounded } from "./numbers";

export interface Draft {
  gloss: string;
  clip: Clip;
}

export const BLANK: Draft = { gloss: "", clip: { format: "mudra-clip/1", keys: [] } };

/** The usual time from rest to the first pose and between poses, in seconds. */
export const BEAT = 0.4;

const extent = (keys: Key[]): [number, number] => [
  keys.reduce((first, key) => Math.min(first, key.t), keys[0]?.t ?? BEAT),
  keys.reduce((last, key) => Math.max(last, key.t), keys[0]?.t ?? BEAT),
];

/** The marks that a clip came with hold until its first or last key changes time. */
export function withKeys(clip: Clip, keys: Key[]): Clip {
  return { ...clip, keys, marks: String(extent(keys)) === String(extent(clip.keys)) ? clip.marks : undefined };
}

/** What the clip's marks cover, or else its keys. A sign of one pose is held for a beat. */
export function spanOf({ keys, marks = [] }: Clip): [number, number] {
  if (marks.length > 0) {
    return [Math.min(...marks.map((mark) => mark.start)), Math.max(...marks.map((mark) => mark.end))];
  }
  const [start, end] = extent(keys);
  return [start, end > start ? end : rounded(start + BEAT)];
}

export function marked({ gloss, clip }: Draft): Clip {
  const [start, end] = spanOf(clip);
  return { ...clip, marks: [{ label: gloss.trim() || "New sign", start, end }] };
}
