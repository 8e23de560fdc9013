import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api";
import { onSignsChanged } from "../api/changes";
import { Status } from "../shared/Alert";
import { messageOf } from "../shared/answer";
import { glossKey } from "../shared/glosses";
import type { History } from "../shared/history";
import { ReplaceQuestion, wouldReplace } from "../shared/ReplaceQuestion";
import { languageToSave, SaveLanguage } from "../shared/SaveLanguage";
import { requestOf } from "../shared/signChoice";
import { Stored, useStored } from "../shared/stored";
import { finishContact, missingPoint } from "./begunContact";
import { type Draft, marked } from "./model/draft";
import { caughtUp } from "./waiting";
import { begunContact, commit, draft, editFailure, endGesture, history, inOrder } from "./work";

/** The version that this tab last wrote, by the key of each gloss. */
const written = new Stored<Record<string, string>>("edit.written", {}, "tab");

function versionsSeen({ gloss, opened }: Draft): string | undefined {
  const key = glossKey(gloss);
  const seen = [opened && glossKey(opened.gloss) === key && opened.version, written.get()[key]];
  return seen.filter((version) => typeof version === "string").join() || undefined;
}

export function Save(): JSX.Element {
  const shown = useStored(draft);
  const steps = useStored(history);
  const question = useRef<HTMLDialogElement>(null);
  // The second click of a double click finds the sign being saved, or just saved.
  const isSaving = useRef(false);
  const [doubt, setDoubt] = useState("");
  const justSaved = useRef<Draft>();
  // The gloss waits its turn among the edits, and shows as typed until then.
  const [typed, setTyped] = useState<string>();
  // It is shown only until the sign changes. One that is tied to the steps to undo outlasts the changes that waited.
  const [outcome, setOutcome] = useState<{ of: Draft | History<Draft>; text?: string; error?: string }>();
  // Another tab may have replaced or deleted it, and then it must be saved again.
  useEffect(
    () =>
      onSignsChanged(() => {
        justSaved.current = undefined;
      }),
    [],
  );
  useLayoutEffect(() => begunContact.watch(() => setOutcome(undefined)), []);

  /** Returns the sign with every change made, or else says why it cannot be saved. */
  async function wholeSign(): Promise<Draft | undefined> {
    const missing = missingPoint();
    const touched = missing ? false : finishContact();
    const [sign, of] = await inOrder(() => [draft.get(), history.get()] as const);
    if (!(await touched)) {
      setOutcome({ of, error: `Not saved. ${missing ?? "The contact could not be made."}` });
      return undefined;
    }
    try {
      return await caughtUp(sign);
    } catch (error) {
      setOutcome({ of, error: `Not saved. ${messageOf(error)}` });
      return undefined;
    }
  }

  async function save(replace: boolean): Promise<void> {
    const sign = await wholeSign();
    if (!sign || sign === justSaved.current) {
      return;
    }
    const gloss = sign.gloss.trim();
    if (!gloss || sign.clip.keys.length === 0) {
      setOutcome({ of: sign, error: gloss ? "Make a pose first." : "Type the sign's gloss first." });
      return;
    }
    setOutcome(undefined);
    try {
      const choice = requestOf(await languageToSave(sign.language));
      const { version } = await api.saveSign(gloss, marked(sign), choice, replace, versionsSeen(sign));
      written.set({ ...written.get(), [glossKey(gloss)]: version });
      editFailure.set(undefined);
      draft.markSaved(sign);
      justSaved.current = sign;
      setOutcome({ of: sign, text: `Saved as ${gloss}` });
    } catch (error) {
      if (!replace && wouldReplace(error)) {
        setDoubt(messageOf(error));
        question.current?.showModal();
      } else {
        setOutcome({ of: sign, error: messageOf(error) });
      }
    }
  }

  async function type(gloss: string): Promise<void> {
    setTyped(gloss);
    await inOrder(() => commit({ ...draft.get(), gloss }, "gloss"));
    setTyped((latest) => (latest === gloss ? undefined : latest));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!isSaving.current) {
      isSaving.current = true;
      void save(false).finally(() => {
        isSaving.current = false;
      });
    }
  }

  return (
    <form class="row edit-save" onSubmit={submit}>
      <Status {...(outcome?.of === shown || outcome?.of === steps ? outcome : {})} />
      <label for="edit-gloss">Gloss</label>
      <input
        id="edit-gloss"
        type="text"
        size={14}
        placeholder="THANK-YOU"
        autocomplete="off"
        value={typed ?? shown.gloss}
        onInput={(event) => type(event.currentTarget.value)}
        onFocus={endGesture}
        onBlur={endGesture}
      />
      <SaveLanguage own={shown.language} onChange={(language) => inOrder(() => commit({ ...draft.get(), language }))} />
      <button type="submit" class="primary">
        Save
      </button>
      <ReplaceQuestion dialog={question} keep="Keep the old sign" onReplace={() => save(true)}>
        {doubt}
      </ReplaceQuestion>
    </form>
  );
}
