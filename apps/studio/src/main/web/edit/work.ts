// The editor's state, all of which outlives a reload.
import type { Side } from "../api";
import { type History, Undo } from "../shared/history";
import type { Loaded } from "../shared/session";
import { Stored } from "../shared/stored";
import { BEAT, BLANK, type Draft, spanOf } from "./model/draft";

export const draft = new Stored<Draft>("edit.draft", BLANK);
export const history = new Stored<History<Draft>>("edit.history", { past: [], future: [] });
export const playhead = new Stored("edit.playhead", BEAT);
export const hands = new Stored<{ side: Side; both: boolean }>("edit.hands", { side: "r", both: false });

/** Drafts that were left unsaved for another. */
export const putAside = new Stored<Draft[]>("edit.aside", []);

/** The draft as it was last saved or opened, as JSON. */
export const lastSaved = new Stored("edit.saved", "");

/** Whether the browser had no room for the draft. */
export const isAtRisk = new Stored("edit.risk", false);

let lastStep: Promise<unknown> = Promise.resolve();

/** Runs a step after all earlier ones. An edit may wait for the server, and nothing that follows may overtake it. */
export function inOrder<T>(step: () => T | Promise<T>): Promise<T> {
  const done = lastStep.then(step);
  lastStep = done.catch(() => {});
  return done;
}

const undo = new Undo({ get: () => draft.get(), set: (next: Draft) => isAtRisk.set(!draft.set(next)) }, history);

export const { commit } = undo;
export const endGesture = (): void => void inOrder(undo.endGesture);
export const travel = (towards: keyof History<Draft>): void => void inOrder(() => undo.travel(towards));

function isUnsaved(): boolean {
  return draft.get().clip.keys.length > 0 && JSON.stringify(draft.get()) !== lastSaved.get();
}

/** Opens another draft, and puts unsaved work aside. */
export function open(next: Draft): void {
  inOrder(() => {
    const wasAside = putAside.get().includes(next);
    const current = JSON.stringify(draft.get());
    const others = putAside.get().filter((each) => each !== next && JSON.stringify(each) !== current);
    const isKept = putAside.set(isUnsaved() ? [draft.get(), ...others] : others);
    commit(next);
    isAtRisk.set(isAtRisk.get() || !isKept);
    lastSaved.set(wasAside ? "" : JSON.stringify(next));
    playhead.set(spanOf(next.clip)[0]);
  });
}

/** Opens what Play shows. A clip of several signs has no one gloss. */
export function openPlayed({ clip }: Loaded): void {
  open({ gloss: clip.marks?.length === 1 ? (clip.marks[0]?.label ?? "") : "", clip });
}
