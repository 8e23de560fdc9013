// Asks the server what a clip holds, and has it make a change.
import { ApiError, api, type Clip, type Outline, type Registry } from "../api";
import { messageOf } from "../shared/answer";
import { wornLook } from "../shared/session";
import { type AskedChange, stepsOf } from "./model/changes";
import { isOutside, stretchToEdit } from "./model/draft";

/** These come from a server that is locked or busy, or from a proxy that cannot reach it. */
const NOT_NOW = new Set([401, 403, 429, 502, 503, 504]);

/** Whether a request failed for no fault of its own, so that it is worth making again. */
export const isUnanswered = (error: unknown): boolean =>
  error instanceof TypeError || (error instanceof ApiError && NOT_NOW.has(error.problem.status));

export const refusalOf = (error: unknown): string => `A change was not made. ${messageOf(error)}`;

/** The server's last answer about each clip. An edit brings that of its result along. */
const outlines = new WeakMap<Clip, { t: number; registry: Registry; outline: Outline }>();

export function knownOutline(clip: Clip, registry: Registry, t: number): Outline | undefined {
  const last = outlines.get(clip);
  return last?.t === t && last.registry === registry ? last.outline : undefined;
}

export async function outlineOf(clip: Clip, registry: Registry, t: number): Promise<Outline> {
  const outline = knownOutline(clip, registry, t) ?? (await api.edit({ clip, t }));
  outlines.set(clip, { t, registry, outline });
  return outline;
}

export interface Changed {
  clip: Clip;
  /** What is edited outside the sign is a new pose, and so are the edits that follow it. */
  isNewPose: boolean;
}

export async function changed(clip: Clip, asked: AskedChange, registry: Registry): Promise<Changed> {
  const { change, t } = asked;
  if (change.kind === "dropUnknown") {
    return { clip: (await api.edit({ clip, dropUnknown: true })).clip, isNewPose: false };
  }
  const over = stretchToEdit(clip, asked);
  const steps = stepsOf(change, { ...(await outlineOf(clip, registry, t)), registry, t, over });
  const edits = steps.filter((step) => "action" in step);
  const keys = steps.filter((step) => "t" in step);
  let outline = await api.edit({ clip, look: wornLook.get(), t, edits });
  if (keys.length > 0) {
    outline = await api.edit({ clip: { ...outline.clip, keys: [...outline.clip.keys, ...keys] }, t });
  }
  outlines.set(outline.clip, { t, registry, outline });
  return { clip: outline.clip, isNewPose: edits.some((edit) => !edit.over) && isOutside(clip, t) };
}
