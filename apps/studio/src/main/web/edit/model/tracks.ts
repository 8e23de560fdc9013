// The server splits a clip into whole keys for each part, so that changing one key never changes what another means.
// This file names the parts, and puts their keys back together.
import type { Anchor, Dimension, Key, Registry, Side, Stop, Tracks } from "../../api";

export const SIDES: Side[] = ["r", "l"];

export const sideOf = (id: string): Side | undefined => SIDES.find((side) => id.endsWith(`_${side}`));
export const otherSide = (side: Side): Side => (side === "l" ? "r" : "l");
export const armSide = (part: string): Side | undefined => SIDES.find((side) => part === `arm_${side}`);
export const isPalm = (part: string): boolean => SIDES.some((side) => part === `palm_${side}`);
export const anchorPoint = (anchor?: Anchor): string | undefined =>
  typeof anchor === "object" ? anchor.point : anchor;

export function dimensionsOf(registry: Registry, part: string): Dimension[] {
  return registry.dimensions.filter((dimension) => dimension.part === part);
}

/** The ids of the x, y and z of an arm or a palm. */
export function axesOf(registry: Registry, part: string): string[] {
  return dimensionsOf(registry, part)
    .slice(0, 3)
    .map((dimension) => dimension.id);
}

export function restOf(registry: Registry, part: string): Stop {
  const values = Object.fromEntries(dimensionsOf(registry, part).map((each) => [each.id, each.default]));
  return { t: 0, ease: "smooth", values, gaze: part === "gaze" ? "front" : undefined };
}

/** Leaves out what never leaves its default, so that a sign needs a plugin only if it uses it. */
function idsToWrite(stops: Stop[], part: string, registry: Registry): string[] {
  const rest = restOf(registry, part).values;
  const ids = [...new Set(stops.flatMap((stop) => Object.keys(stop.values)))];
  const always = Object.keys(rest).slice(0, armSide(part) || isPalm(part) ? 3 : 1);
  return ids.filter((id) => always.includes(id) || stops.some((stop) => stop.values[id] !== rest[id]));
}

export function toKeys(tracks: Tracks, registry: Registry): Key[] {
  const keys = new Map<string, Key>();
  for (const [part, stops] of Object.entries(tracks)) {
    const ids = idsToWrite(stops, part, registry);
    const side = armSide(part);
    for (const { t, ease, still, values, anchor, contact, gaze } of stops) {
      const timing: Key = { t, ...(ease !== "smooth" && { ease }), ...(still && { still }) };
      const name = JSON.stringify(timing);
      const key = keys.get(name) ?? timing;
      keys.set(name, key);
      if (part === "viseme" || part === "affect") {
        key[part] = Object.fromEntries(Object.entries(values).filter(([, weight]) => weight !== 0));
      } else if (part === "gaze") {
        key.eye_lookat = gaze;
      } else {
        key.values = {
          ...key.values,
          ...Object.fromEntries(Object.entries(values).filter(([id]) => ids.includes(id))),
        };
      }
      if (side && anchor) {
        key.anchor = { ...key.anchor, [side]: anchor };
      }
      if (contact) {
        key.contact = [...(key.contact ?? []), contact];
      }
    }
  }
  return [...keys.values()].sort((a, b) => a.t - b.t);
}
