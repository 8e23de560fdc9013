// The editor's state, which outlives a reload.

import type { Side, Stretch } from "../api";
import { fitting, type History, Undo } from "../shared/history";
import { Live } from "../shared/live";
import type { Loaded } from "../shared/session";
import { Stored } from "../shared/stored";
import { Work } from "../shared/work";
import type { Scope } from "./model/changes";
import { BEAT, BLANK, type Draft, spanOf } from "./model/draft";
import { draftOf } from "./played";

const noSteps = (): History<Draft> => ({ past: [], future: [] });
const MOST_LEFT = 20;

export const draft = new Work<Draft>(
  { value: "edit.draft", group: "edit" },
  BLANK,
  ({ clip, waiting }) => clip.keys.length > 0 || waiting !== undefined,
);
export const history = new Stored("edit.history", noSteps());
export const playhead = new Stored("edit.playhead", BEAT);
export const hands = new Stored<{ side: Side; both: boolean }>("edit.hands", { side: "r", both: false });

/** For how long an edit applies, unless a stretch is selected. */
export const scope = new Stored<Scope>("edit.scope", "held");
export const selection = new Stored<Stretch | null>("edit.selection", null);

/** The contact that is being entered. A point is empty until it is picked. */
export const begunContact = new Stored<{ mover: string; target: string } | null>("edit.contact", null, "tab");

/** The signs that this tab has left for another, each with its own steps. The last one left comes first. */
export const left = new Stored<{ sign: Draft; steps: History<Draft> }[]>("edit.left", []);

export const AT_RISK = "The browser has no room for this work, so closing the page may lose it. Save it.";

/** Whether the browser had no room for the draft. */
export const isAtRisk = new Stored("edit.risk", false);

/** Whether the next sign is still on its way, so that the draft is not the one that the user means. */
export const isOpening = new Live(false);

/** Why the last edit was not made, until the sign is changed, saved or left. */
export const editFailure = new Live<string | undefined>(undefined);
draft.watch(() => editFailure.set(undefined));

// Release 1.0.0 kept its unsaved drafts in one list, and the open one nowhere but in the editor.
const oldDrafts = new Stored<Draft[]>("edit.aside", []);
const moving = oldDrafts.get();
oldDrafts.set([]);
oldDrafts.set(moving.filter((each, index) => !draft.unsaved.add(each, Date.now() - 1 - index)));
isAtRisk.set(!draft.shelve());

let lastStep: Promise<unknown> = Promise.resolve();

/** Runs a step after all earlier ones. An edit waits for the server, and nothing that follows may overtake it. */
export function inOrder<T>(step: () => T | Promise<T>): Promise<T> {
  const done = lastStep.then(step);
  lastStep = done.catch(() => {});
  return done;
}

/** Changes the sign without a step to undo. */
export const revise = (next: Draft): void => void isAtRisk.set(!draft.revise(next));

const undo = new Undo({ get: () => draft.get(), set: revise }, history);

export const { commit } = undo;

/** A drag or a slide. Each of its edits starts from the sign as it found it, so only the latest need be made. */
export interface Gesture {
  name: string;
  start?: Draft;
  latest?: unknown;
}

let gesture: Gesture | undefined;

export function gestureNamed(name?: string): Gesture | undefined {
  if (name !== gesture?.name) {
    endGesture();
    gesture = name === undefined ? undefined : { name };
  }
  return gesture;
}

export function endGesture(): void {
  gesture = undefined;
  void inOrder(undo.endGesture);
}

/** With no step of its own to undo or redo, a sign that was just opened gives way to the one before it. */
export function canTravel(towards: keyof History<Draft>): boolean {
  const steps = history.get();
  return steps[towards].length > 0 || (towards === "past" && steps.future.length === 0 && left.get().length > 0);
}

export function travel(towards: keyof History<Draft>): void {
  endGesture();
  void inOrder(() => {
    const [last] = left.get();
    selection.set(null);
    if (history.get()[towards].length > 0) {
      undo.travel(towards);
    } else if (last && canTravel(towards)) {
      show(last.sign, !draft.unsaved.has(last.sign), dropContact(), false);
    }
  });
}

/** The edits that follow a new pose must leave the earlier poses alone. */
export function noteNewPose(): void {
  if (scope.get() === "held") {
    scope.set("pose");
  }
}

/** Moves the playhead, and drops a selection. */
export function goTo(t: number): void {
  selection.set(null);
  playhead.set(t);
}

/** A contact belongs to the sign that is being left. Returns what to tell the user, if they had picked a point. */
function dropContact(): string | undefined {
  const { mover, target } = begunContact.get() ?? {};
  begunContact.set(null);
  return mover || target ? "The contact that you began in the other sign was not made." : undefined;
}

function show(next: Draft, isSaved: boolean, notice: string | undefined, remembers = true): void {
  const text = JSON.stringify(next);
  const here = { sign: draft.get(), steps: history.get() };
  const known = remembers ? [here, ...left.get()] : left.get();
  const isNext = ({ sign }: { sign: Draft }): boolean => JSON.stringify(sign) === text;
  isAtRisk.set(!draft.open(next, isSaved));
  history.set(known.find(isNext)?.steps ?? noSteps());
  left.set(fitting(known.filter((each) => !isNext(each)).slice(0, MOST_LEFT)));
  scope.set("held");
  goTo(spanOf(next.clip)[0]);
  editFailure.set(notice);
}

/** Opens a sign that is saved nowhere. The one that was open stays among the unsaved drafts. */
export function open(next: Draft): void {
  endGesture();
  const notice = dropContact();
  void inOrder(() => show(next, false, notice));
}

/** Opens what Play shows. */
export function openPlayed(played: Loaded): void {
  endGesture();
  const notice = dropContact();
  isOpening.set(true);
  void inOrder(async () => show(await draftOf(played), true, notice)).finally(() => isOpening.set(false));
}
