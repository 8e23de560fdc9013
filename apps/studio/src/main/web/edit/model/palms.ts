// A palm's quaternion as two directions. Both hands store the left hand's rotation, so outward is +x for either.
import type { Values, Vector } from "../../api";
import { rounded } from "./numbers";

const AXES = {
  up: [0, 1, 0],
  down: [0, -1, 0],
  forward: [0, 0, 1],
  body: [0, 0, -1],
  in: [-1, 0, 0],
  out: [1, 0, 0],
} satisfies Record<string, Vector>;

export type Direction = keyof typeof AXES;
export type Aim = "fingers" | "facing";
export type Palm = Record<Aim, Vector>;

export const DIRECTIONS = Object.keys(AXES) as Direction[];

/** The cosine of the angle within which a palm counts as pointing a named way. */
const NEAR = 0.9;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** `ids` are those of the palm's x, y and z. */
export function palmOf(values: Values, ids: string[]): Palm {
  const [x = 0, y = 0, z = 0] = ids.map((id) => values[id]);
  const w = Math.sqrt(Math.max(0, 1 - x * x - y * y - z * z));
  return {
    fingers: [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    facing: [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  };
}

export const pointsTo = (vector: Vector, direction: Direction): boolean => dot(vector, AXES[direction]) > NEAR;

export function palmValues({ fingers: y, facing: z }: Palm, ids: string[]): Values {
  const x: Vector = [y[1] * z[2] - y[2] * z[1], y[2] * z[0] - y[0] * z[2], y[0] * z[1] - y[1] * z[0]];
  // Each row is the quaternion (x, y, z, w) times four times one of its parts; the longest is safe to normalise.
  const rows = [
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
    [1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
  ];
  const [row = []] = rows.sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
  const scale = ((row[3] ?? 0) < 0 ? -1 : 1) / Math.hypot(...row);
  return Object.fromEntries(ids.map((id, axis) => [id, rounded((row[axis] ?? 0) * scale)]));
}

/** Aims the fingers or the palm. The other keeps its way if it can, and else tips over with the hand. */
export function aimed(palm: Palm, aim: Aim, direction: Direction): Palm {
  const axis: Vector = AXES[direction];
  const other = palm[aim === "fingers" ? "facing" : "fingers"];
  const overlap = dot(other, axis);
  const wanted = Math.abs(overlap) > NEAR ? (palm[aim].map((part) => -overlap * part) as Vector) : other;
  const square = Object.values<Vector>(AXES)
    .filter((each) => dot(each, axis) === 0)
    .reduce((best, each) => (dot(each, wanted) > dot(best, wanted) ? each : best));
  return aim === "fingers" ? { fingers: axis, facing: square } : { fingers: square, facing: axis };
}
