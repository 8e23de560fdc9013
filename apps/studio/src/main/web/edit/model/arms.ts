// Placing a hand, and making its contact.
import type { Contact, Edit, Key, Side, Still, Stop, Stretch, Vector } from "../../api";
import { editOf, type Moment, poseOf } from "./edits";
import { isOnArm, mirrored } from "./points";
import { anchorPoint, axesOf, otherSide, SIDES, sideOf } from "./tracks";

/** The body's measures, which turn metres into a pose's numbers. */
export type Scale = Pick<Still, "reach" | "handLength">;

export type PathShape = NonNullable<Key["path"]>[string];

/** Leaves the picture behind, which is too big to keep with a change. */
export const scaleOf = ({ reach, handLength }: Still): Scale => ({ reach, handLength });

export function followsOtherArm(moment: Moment, side: Side): boolean {
  const { contact, anchor } = poseOf(moment, `arm_${side}`);
  return isOnArm(contact?.target ?? anchorPoint(anchor) ?? "", otherSide(side));
}

/** Of these hands, those that lead. A hand that follows the other moves along with it. */
export const leaders = (moment: Moment, sides: Side[]): Side[] =>
  sides.length === 1 ? sides : sides.filter((side) => !followsOtherArm(moment, side));

/** `metres` are outward, up and forward. */
function shift(moment: Moment, side: Side, metres: Vector, scale: Scale): Edit {
  return {
    ...editOf(moment, "shift", `arm_${side}`),
    by: metres.map((way, axis) => way / (scale.reach[axis] ?? 1)) as Vector,
    offset: metres.map((way) => way / scale.handLength) as Vector,
  };
}

/** Moves by metres to the viewer's right, up and forward. With `both`, the other hand mirrors the move. */
export function moveHand(
  moment: Moment,
  side: Side,
  [right, up, forward]: Vector,
  both: boolean,
  scale: Scale,
): Edit[] {
  const moved = leaders(moment, both ? SIDES : [side]);
  const led = moved.includes(side) ? side : otherSide(side);
  return moved.map((each) => shift(moment, each, [led === "l" ? right : -right, up, forward], scale));
}

/** The depth is the contact's offset in hand lengths if there is one, and else the arm's z. */
export function depthOf(moment: Moment, side: Side): number {
  const { contact, values } = poseOf(moment, `arm_${side}`);
  const [, , z = ""] = axesOf(moment.registry, `arm_${side}`);
  return (contact ? contact.offset?.[2] : values[z]) ?? 0;
}

export function setDepth(moment: Moment, side: Side, depth: number, both: boolean, scale: Scale): Edit[] {
  const unit = poseOf(moment, `arm_${side}`).contact ? scale.handLength : scale.reach[2];
  const isPaired = both && leaders(moment, SIDES).length === SIDES.length;
  return moveHand(moment, side, [0, 0, (depth - depthOf(moment, side)) * unit], isPaired, scale);
}

/** With `both`, the other hand makes the mirror image of the contact, unless one of them follows the other. */
export function touch(moment: Moment, contact: Contact, both: boolean): Edit[] {
  const side = sideOf(contact.mover) ?? "r";
  const other = otherSide(side);
  const own: Edit = { ...editOf(moment, "touch", `arm_${side}`), contact };
  const isFollowed = followsOtherArm(moment, other);
  if (isOnArm(contact.target, other)) {
    // The touched arm stays where it is: two arms that follow each other would have no place of their own.
    return isFollowed ? [editOf(moment, "release", `arm_${other}`), own] : [own];
  }
  const image = { mover: mirrored(contact.mover), target: mirrored(contact.target) };
  return both && !isFollowed ? [own, { ...own, part: `arm_${other}`, contact: image }] : [own];
}

/** Replaces the leading hands' way over a stretch with a path. */
export function bend(moment: Moment, sides: Side[], over: Stretch, shape: PathShape): (Edit | Key)[] {
  const bent = leaders(moment, sides);
  const path = Object.fromEntries(bent.map((side) => [side, shape]));
  return [...bent.map((side): Edit => ({ action: "straighten", part: `arm_${side}`, over })), { t: over[1], path }];
}

export function tiedArms(moment: Moment): [Side, Stop][] {
  const arms = SIDES.map((side): [Side, Stop] => [side, poseOf(moment, `arm_${side}`)]);
  return arms.filter(([, stop]) => stop.contact || stop.anchor);
}
