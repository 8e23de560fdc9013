import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Clip, Ease } from "../api";
import { options } from "../shared/choices";
import type { Editor } from "./editor";
import { KeyRow, TICK } from "./KeyRow";
import { BEAT, spanOf } from "./model/draft";
import { deleteKey, editKey, keyAt } from "./model/keys";
import { rounded } from "./model/numbers";
import { sideOf } from "./model/tracks";
import { nameOf, seconds } from "./words";
import { playhead } from "./work";

const EASES: Record<Ease, string> = { smooth: "Smoothly", linear: "Evenly", step: "At once" };

function partsOf({ registry, tracks }: Editor): string[] {
  const all = [...registry.dimensions.map((each) => each.part), "gaze", "affect", "viseme", ...Object.keys(tracks)];
  return ["r", "l", undefined].flatMap((side) => [...new Set(all)].filter((part) => sideOf(part) === side));
}

function KeyTools({ editor, part }: { editor: Editor; part: string }): JSX.Element {
  const key = keyAt(editor, part);
  return (
    <fieldset class="edit-choices row">
      <legend>{nameOf(part)}</legend>
      <button type="button" onClick={() => editor.apply(key ? deleteKey(part) : editKey(part, {}))}>
        {key ? "Delete key" : "Add key"}
      </button>
      <select
        aria-label="How it arrives"
        title="How it arrives"
        disabled={!key}
        value={key?.ease ?? "smooth"}
        onChange={(event) => editor.apply(editKey(part, { ease: event.currentTarget.value as Ease }))}
      >
        {options(Object.entries(EASES))}
      </select>
    </fieldset>
  );
}

export function Timeline({ editor, clip }: { editor: Editor; clip: Clip }): JSX.Element {
  const { t } = editor;
  const [chosen, setChosen] = useState("arm_r");
  const parts = partsOf(editor);
  const part = parts.includes(chosen) ? chosen : "arm_r";
  const times = clip.keys.map((key) => key.t).sort((a, b) => a - b);
  const earlier = times.findLast((time) => time < t);
  const later = times.find((time) => time > t);
  const [start, end] = spanOf(clip);
  const length = Math.max(2, Math.ceil(Math.max(end, times.at(-1) ?? 0) + BEAT), Math.ceil(t));
  return (
    <section class="card edit-timeline stack" aria-label="Timeline">
      <div class="edit-line">
        <div class="edit-choices row">
          <button type="button" onClick={() => playhead.set(earlier ?? 0)}>
            Previous pose
          </button>
          <button type="button" onClick={() => playhead.set(later ?? rounded(t + BEAT))}>
            Next pose
          </button>
        </div>
        <KeyTools editor={editor} part={part} />
      </div>
      <div class="edit-rows" style={{ "--at": t / length, "--start": start / length, "--end": end / length }}>
        <div class="edit-row edit-ruler">
          <span>
            <b>{seconds(t)}</b> of {length}
          </span>
          <input
            type="range"
            aria-label="Time"
            aria-valuetext={seconds(t)}
            min={0}
            max={length}
            step={TICK}
            value={t}
            onInput={(event) => playhead.set(rounded(event.currentTarget.valueAsNumber))}
          />
        </div>
        {parts.map((each) => (
          <KeyRow
            key={each}
            editor={editor}
            part={each}
            length={length}
            isChosen={each === part}
            onChoose={() => setChosen(each)}
          />
        ))}
      </div>
    </section>
  );
}
