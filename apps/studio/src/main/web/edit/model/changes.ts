// What the user asks for. It is plain data, so that a draft can keep it until the server answers.
import type { Contact, Edit, Key, Side, Stretch, Vector } from "../../api";
import { bend, moveHand, type PathShape, type Scale, setDepth, touch } from "./arms";
import { aimPalms, type Moment } from "./edits";
import type { Aim, Direction } from "./palms";

export type Scope = "held" | "pose" | "sign";

/** Browsers hold these in drafts, so a later release must still read each kind. */
export type Change =
  /** These edits last for as long as the user has chosen. */
  | { kind: "pose"; edits: Omit<Edit, "over">[] }
  /** These name their own times. */
  | { kind: "timed"; steps: (Edit | Key)[] }
  | { kind: "aim"; side: Side; sides: Side[]; aim: Aim; direction: Direction }
  | { kind: "move"; side: Side; metres: Vector; both: boolean; scale: Scale }
  | { kind: "depth"; side: Side; depth: number; both: boolean; scale: Scale }
  | { kind: "touch"; contact: Contact; both: boolean }
  | { kind: "bend"; sides: Side[]; over: Stretch; shape: PathShape }
  | { kind: "dropUnknown" };

/** A change, with the choices of time under which it was asked for. */
export interface AskedChange {
  change: Change;
  t: number;
  scope: Scope;
  selection: Stretch | null;
}

export const posed = (...edits: Omit<Edit, "over">[]): Change => ({ kind: "pose", edits });
export const timed = (...steps: (Edit | Key)[]): Change => ({ kind: "timed", steps });

/** A key among the edits is added after them, for its short forms. */
export function stepsOf(change: Change, moment: Moment): (Edit | Key)[] {
  switch (change.kind) {
    case "pose":
      return change.edits.map((edit) => ({ ...edit, over: moment.over }));
    case "timed":
      return change.steps;
    case "aim":
      return aimPalms(moment, change.side, change.sides, change.aim, change.direction);
    case "move":
      return moveHand(moment, change.side, change.metres, change.both, change.scale);
    case "depth":
      return setDepth(moment, change.side, change.depth, change.both, change.scale);
    case "touch":
      return touch(moment, change.contact, change.both);
    case "bend":
      return bend(moment, change.sides, change.over, change.shape);
    case "dropUnknown":
      return [];
  }
}
