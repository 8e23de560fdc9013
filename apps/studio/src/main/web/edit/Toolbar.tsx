import type { JSX } from "preact";
import type { ParadigmStatus } from "../api";
import { options, titled } from "../shared/choices";
import { useUndoKeys } from "../shared/history";
import { loaded } from "../shared/session";
import { useStored } from "../shared/stored";
import { BLANK } from "./model/draft";
import { Save } from "./Save";
import { commit, draft, history, inOrder, open, openPlayed, putAside, travel } from "./work";

function Starts(): JSX.Element {
  const played = useStored(loaded);
  const aside = useStored(putAside);
  return (
    <>
      <button type="button" onClick={() => open(BLANK)}>
        New sign
      </button>
      {played && (
        <button type="button" class="clipped" onClick={() => openPlayed(played)}>
          Start from {played.name}
        </button>
      )}
      {aside.length > 0 && (
        <details class="edit-aside">
          <summary>Unsaved drafts ({aside.length})</summary>
          <div class="card stack">
            {aside.map((each, index) => (
              <div key={index} class="edit-line">
                <button type="button" class="clipped" onClick={() => open(each)}>
                  Open {each.gloss || `draft ${aside.length - index}`}
                </button>
                <button type="button" onClick={() => putAside.set(aside.toSpliced(index, 1))}>
                  Discard
                </button>
              </div>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

export function Toolbar({ paradigms, paradigm }: { paradigms: ParadigmStatus[]; paradigm: string }): JSX.Element {
  const { past, future } = useStored(history);
  useUndoKeys(travel);
  const ids = new Set([...paradigms.filter((each) => each.ready).map((each) => each.id), paradigm]);
  const choose = (id: string) => inOrder(() => commit({ ...draft.get(), clip: { ...draft.get().clip, paradigm: id } }));
  return (
    <div class="row edit-toolbar">
      <Starts />
      <button type="button" disabled={past.length === 0} onClick={() => travel("past")}>
        Undo
      </button>
      <button type="button" disabled={future.length === 0} onClick={() => travel("future")}>
        Redo
      </button>
      <label for="edit-paradigm">Paradigm</label>
      <select
        id="edit-paradigm"
        class="clipped"
        value={paradigm}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {options(titled([...ids]))}
      </select>
      <Save />
    </div>
  );
}
