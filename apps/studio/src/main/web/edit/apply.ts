// Changes the sign in hand. A change that gets no answer is kept in the draft.
import { api, type Registry } from "../api";
import { CUT, messageOf } from "../shared/answer";
import { Live } from "../shared/live";
import type { AskedChange, Change } from "./model/changes";
import type { Draft } from "./model/draft";
import { clamped } from "./model/numbers";
import { type Changed, changed, isUnanswered, refusalOf } from "./requests";
import { holdUp } from "./waiting";
import { commit, draft, editFailure, gestureNamed, inOrder, noteNewPose, playhead, scope, selection } from "./work";

/** A request to a computer that sleeps fails only after minutes. */
const PATIENCE_MS = 3000;

/** Ends the wait for the one answer that is due. */
let stopWaiting = (): void => {};

// A page is hidden before it is reloaded or closed. With no answer to wait for, every step in line reaches the draft at once.
document.addEventListener("visibilitychange", () => document.hidden && stopWaiting());

/** How many changes are neither made nor kept yet. */
export const underWay = new Live(0);

/** Returns nothing if the change must wait. */
async function answerTo({ clip }: Draft, asked: AskedChange, registry?: Registry): Promise<Changed | undefined> {
  const ask = async (): Promise<Changed> => changed(clip, asked, registry ?? (await api.registry(clip.paradigm)));
  const silence = new Promise<undefined>((resolve) => {
    stopWaiting = () => resolve(undefined);
    setTimeout(stopWaiting, PATIENCE_MS);
  });
  try {
    const answer = document.hidden ? undefined : await Promise.race([ask(), silence]);
    if (!answer) {
      holdUp.set(CUT);
    }
    return answer;
  } catch (error) {
    if (!isUnanswered(error)) {
      throw error;
    }
    holdUp.set(messageOf(error));
    return undefined;
  }
}

/**
 * Applies a change to the sign as all earlier changes leave it. Changes that name the same gesture replace each other.
 * Returns false if the server refuses it. Without a `registry`, the server is asked for the sign's.
 */
export async function apply(change: Change, name?: string, registry?: Registry): Promise<boolean> {
  // An edit of a selection must show in the picture.
  const t = clamped(playhead.get(), selection.get() ?? [0, Number.POSITIVE_INFINITY]);
  const asked: AskedChange = { change, t, scope: scope.get(), selection: selection.get() };
  const gesture = gestureNamed(name);
  if (gesture) {
    gesture.latest = change;
  }

  async function make(): Promise<void> {
    if (gesture && gesture.latest !== change) {
      return;
    }
    const start = gesture?.start ?? draft.get();
    if (gesture) {
      gesture.start = start;
    }
    const answer = start.waiting || draft.get().waiting ? undefined : await answerTo(start, asked, registry);
    if (answer?.isNewPose) {
      noteNewPose();
    }
    const waiting = answer ? undefined : [...(start.waiting ?? []), asked];
    commit({ ...draft.get(), clip: (answer ?? start).clip, waiting }, name);
    editFailure.set(undefined);
  }

  playhead.set(t);
  editFailure.set(undefined);
  underWay.set(underWay.get() + 1);
  try {
    await inOrder(make);
    return true;
  } catch (error) {
    editFailure.set(refusalOf(error));
    return false;
  } finally {
    underWay.set(underWay.get() - 1);
  }
}
