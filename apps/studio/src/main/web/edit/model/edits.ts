// The edits that the page asks for. The server makes them, and tells what the sign then holds.
import type { Edit, Outline, Registry, Side, Stop, Stretch, Values } from "../../api";
import { type Aim, aimed, type Direction, type Palm, palmOf, palmValues } from "./palms";
import { axesOf, dimensionsOf } from "./tracks";

/** What an edit starts from. */
export interface Moment extends Pick<Outline, "parts" | "poses"> {
  registry: Registry;
  t: number;
  /** The stretch to edit. With none, each part is edited for as long as it stays as it is at `t`. */
  over?: Stretch;
}

export const poseOf = ({ parts, t }: Moment, part: string): Stop =>
  parts[part]?.now ?? { t, ease: "smooth", values: {} };

export const editOf = ({ over }: Moment, action: Edit["action"], part: string): Edit => ({ action, part, over });

export const setValues = (part: string, values: Values): Edit => ({ action: "set", part, values });

/** `shape` names dimensions without their side's ending. */
export function setHandshape(registry: Registry, side: Side, shape: Values): Edit {
  const part = `fingers_${side}`;
  const named = dimensionsOf(registry, part).map(({ id, default: rest }) => [id, shape[id.slice(0, -2)] ?? rest]);
  return setValues(part, Object.fromEntries(named));
}

export const palmAt = (moment: Moment, side: Side): Palm =>
  palmOf(poseOf(moment, `palm_${side}`).values, axesOf(moment.registry, `palm_${side}`));

/** Aims the palm of `side`, and gives the result to each of `sides`. */
export function aimPalms(moment: Moment, side: Side, sides: Side[], aim: Aim, direction: Direction): Edit[] {
  const turned = aimed(palmAt(moment, side), aim, direction);
  return sides.map((each) => ({
    ...editOf(moment, "set", `palm_${each}`),
    values: palmValues(turned, axesOf(moment.registry, `palm_${each}`)),
  }));
}
