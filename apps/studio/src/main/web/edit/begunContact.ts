// The contact that the user is entering, until it becomes a change to the sign.
import { apply } from "./apply";
import { mayTouch } from "./model/points";
import { pointName } from "./words";
import { begunContact, hands } from "./work";

export function pickMover(mover: string): void {
  const target = begunContact.get()?.target ?? "";
  begunContact.set({ mover, target: !mover || mayTouch(mover, target) ? target : "" });
}

export function pickTarget(target: string): void {
  begunContact.set({ mover: begunContact.get()?.mover ?? "", target });
}

/** Says what to do about a contact that has only one of its points. */
export function missingPoint(): string | undefined {
  const { mover, target } = begunContact.get() ?? {};
  if (mover && !target) {
    return `Pick what the ${pointName(mover)} touches, or cancel the contact.`;
  }
  return target && !mover
    ? `Pick the part of a hand that touches the ${pointName(target)}, or cancel the contact.`
    : undefined;
}

/** Stops the picking, and makes the contact if it has both points. Returns false if the server refuses it. */
export async function finishContact(): Promise<boolean> {
  const contact = begunContact.get();
  if (contact) {
    begunContact.set(null);
  }
  return contact?.mover && contact.target ? apply({ kind: "touch", contact, both: hands.get().both }) : true;
}
