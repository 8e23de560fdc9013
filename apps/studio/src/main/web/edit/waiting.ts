// Makes the changes that a draft has kept for the server, in their order, as soon as it answers.
import { api } from "../api";
import { messageOf } from "../shared/answer";
import { Live } from "../shared/live";
import type { AskedChange } from "./model/changes";
import type { Draft } from "./model/draft";
import { changed, isUnanswered, refusalOf } from "./requests";
import { draft, editFailure, noteNewPose, revise } from "./work";

const RETRY_MS = 1000;

/** Why the draft's changes wait. It is unset while nothing is known to hold them up. */
export const holdUp = new Live<string | undefined>(undefined);

interface Progress {
  sign: Draft;
  isNewPose?: boolean;
  /** Why the server would not make the change. The later ones do not wait for such a one. */
  refusal?: string;
}

async function makeFirst(sign: Draft): Promise<Progress> {
  const [first, ...later] = sign.waiting ?? [];
  const leaving = (rest: AskedChange[]): Draft => ({ ...sign, waiting: rest.length > 0 ? rest : undefined });
  if (!first) {
    return { sign: leaving([]) };
  }
  // A server that has just started may still lack the sign's plugin, which is no reason to give up a change.
  const registry = await api.registry(sign.clip.paradigm);
  try {
    const { clip, isNewPose } = await changed(sign.clip, first, registry);
    const rest = later.map(
      (each): AskedChange => (isNewPose && each.scope === "held" ? { ...each, scope: "pose" } : each),
    );
    return { sign: { ...leaving(rest), clip }, isNewPose };
  } catch (error) {
    if (isUnanswered(error)) {
      throw error;
    }
    return { sign: leaving(later), refusal: refusalOf(error) };
  }
}

/** Save and the editor share each attempt, so that both arrive at the very same draft. */
const attempts = new WeakMap<Draft, Promise<Progress>>();

function attempt(sign: Draft): Promise<Progress> {
  const progress = attempts.get(sign) ?? makeFirst(sign);
  attempts.set(sign, progress);
  progress.catch(() => attempts.delete(sign));
  return progress;
}

/** Returns the sign with all its changes made, and fails if any one cannot be. */
export async function caughtUp(sign: Draft): Promise<Draft> {
  if (!sign.waiting) {
    return sign;
  }
  const { sign: next, refusal } = await attempt(sign);
  if (refusal) {
    throw new Error(refusal);
  }
  return caughtUp(next);
}

let isCatchingUp = false;

async function catchUp(): Promise<void> {
  if (isCatchingUp) {
    return;
  }
  isCatchingUp = true;
  while (draft.get().waiting) {
    const sign = draft.get();
    try {
      const { sign: next, isNewPose, refusal } = await attempt(sign);
      // The user may have undone the change, or opened another sign.
      if (draft.get() === sign) {
        const failure = refusal ?? editFailure.get();
        revise(next);
        editFailure.set(failure);
        if (isNewPose) {
          noteNewPose();
        }
      }
    } catch (error) {
      holdUp.set(messageOf(error));
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  isCatchingUp = false;
  holdUp.set(undefined);
}

draft.watch(() => draft.get().waiting && void catchUp());
void catchUp();
