// Placing a hand, and making and removing its contact.
import type { Contact, Side, Still, Stop, Vector } from "../../api";
import { type Change, editKey, freed, keyAt, type Moment, poseOf, withKey } from "./keys";
import { clamped, rounded } from "./numbers";
import { isOnArm, mirrored } from "./points";
import { anchorPoint, axesOf, otherSide, SIDES, sideOf } from "./tracks";

function followsOtherArm(stop: Stop, side: Side): boolean {
  return isOnArm(stop.contact?.target ?? anchorPoint(stop.anchor) ?? "", otherSide(side));
}

/** A contact does not carry over: moving a hand after its last key takes it away from what it touched. */
export function armToMove(moment: Moment, side: Side): Stop {
  const part = `arm_${side}`;
  const stop = poseOf(moment, part);
  const isAfterLast = !keyAt(moment, part) && !moment.tracks[part]?.some((each) => each.t > moment.t);
  return stop.contact && isAfterLast ? freed(moment, side, stop) : stop;
}

function mirrorImage(stop: Stop): Stop {
  const { anchor, contact } = stop;
  return {
    ...stop,
    values: Object.fromEntries(Object.entries(stop.values).map(([id, value]) => [mirrored(id), value])),
    anchor: typeof anchor === "object" ? { ...anchor, point: mirrored(anchor.point) } : anchor && mirrored(anchor),
    contact: contact && { ...contact, mover: mirrored(contact.mover), target: mirrored(contact.target) },
  };
}

/** With `both`, the other arm becomes its mirror image, unless one of them follows the other. */
function placeArm(side: Side, stop: Stop, both: boolean): Change {
  return (moment) => {
    const other = otherSide(side);
    const tracks = withKey(moment.tracks, `arm_${side}`, stop);
    if (!both) {
      return tracks;
    }
    const twin = armToMove(moment, other);
    const isRiding = followsOtherArm(stop, side) || followsOtherArm(twin, other);
    return withKey(tracks, `arm_${other}`, isRiding ? poseOf(moment, `arm_${other}`) : mirrorImage(stop));
  };
}

/** Moves by metres to the viewer's right, up and forward. A hand with a contact keeps it, at an offset. */
export function moveHand(side: Side, [right, up, forward]: Vector, both: boolean, scale: Still): Change {
  return (moment) => {
    const leader = both && followsOtherArm(armToMove(moment, side), side) ? otherSide(side) : side;
    const stop = armToMove(moment, leader);
    const metres: Vector = [leader === "l" ? right : -right, up, forward];
    if (stop.contact) {
      const { offset: old, ...ends } = stop.contact;
      const offset = metres.map((way, axis) => rounded((old?.[axis] ?? 0) + way / scale.handLength)) as Vector;
      return placeArm(leader, { ...stop, contact: { ...ends, offset } }, both)(moment);
    }
    const place = axesOf(moment.registry, `arm_${leader}`).map((id, axis) => {
      const value = (stop.values[id] ?? 0) + (metres[axis] ?? 0) / (scale.reach[axis] ?? 1);
      return [id, rounded(clamped(value, [-1, 1]))];
    });
    return placeArm(leader, { ...stop, values: { ...stop.values, ...Object.fromEntries(place) } }, both)(moment);
  };
}

/** The depth is the contact's offset in hand lengths if there is one, and else the arm's z. */
export function setDepth(side: Side, depth: number, both: boolean): Change {
  return (moment) => {
    const stop = poseOf(moment, `arm_${side}`);
    const [x = 0, y = 0] = stop.contact?.offset ?? [];
    const [, , z = ""] = axesOf(moment.registry, `arm_${side}`);
    const moved: Stop = stop.contact
      ? { ...stop, contact: { ...stop.contact, offset: [x, y, depth] } }
      : { ...stop, values: { ...stop.values, [z]: depth } };
    return placeArm(side, moved, both)(moment);
  };
}

export function touch(contact: Contact, both: boolean): Change {
  return (moment) => {
    const side = sideOf(contact.mover) ?? "r";
    const other = otherSide(side);
    const twin = poseOf(moment, `arm_${other}`);
    // Two arms that follow each other have no place of their own, so the touched one stays where it is.
    const isCircle = isOnArm(contact.target, other) && followsOtherArm(twin, other);
    const tracks = isCircle ? withKey(moment.tracks, `arm_${other}`, freed(moment, other, twin)) : moment.tracks;
    return placeArm(side, { ...poseOf(moment, `arm_${side}`), contact }, both)({ ...moment, tracks });
  };
}

/** Removes the contact and the anchor, and leaves the hand where it is. */
export function release(side: Side): Change {
  return (moment) => {
    const { values } = freed(moment, side, poseOf(moment, `arm_${side}`));
    return editKey(`arm_${side}`, { values, anchor: undefined, contact: undefined })(moment);
  };
}

export function tiedArms(moment: Moment): [Side, Stop][] {
  const arms = SIDES.map((side): [Side, Stop] => [side, poseOf(moment, `arm_${side}`)]);
  return arms.filter(([, stop]) => stop.contact || stop.anchor);
}
