import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ease } from "../api";
import { options } from "../shared/choices";
import type { Editor } from "./editor";
import { timed } from "./model/changes";
import { BEAT } from "./model/draft";
import { poseOf } from "./model/edits";
import { after, before, NEAR, rounded, TICK } from "./model/numbers";
import { sideOf } from "./model/tracks";
import { Row } from "./Row";
import { Trim } from "./Trim";
import {
  chosenStretch,
  copyStretch,
  deleteStretch,
  keysOf,
  moveStretch,
  placeOfCopy,
  resizeStretch,
  select,
} from "./times";
import { seconds } from "./words";
import { goTo, playhead, scope } from "./work";

const EASES: Record<Ease, string> = { smooth: "Arrives smoothly", linear: "Arrives evenly", step: "Arrives at once" };

/** Parts that the sign leaves at rest have no row, but for the hands. */
function partsOf({ parts }: Editor): string[] {
  const shown = Object.keys(parts).filter((part) => /^(arm|palm|fingers)_/.test(part) || parts[part]?.keys.length);
  return ["r", "l", undefined].flatMap((side) => shown.filter((part) => sideOf(part) === side));
}

/** What is being typed stays until it is entered, whatever else redraws the timeline. */
function TimeField({ end, value, onEnter }: { end: string; value: number; onEnter: (t: number) => void }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  function enter({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void {
    setTyped(undefined);
    if (input.value && input.checkValidity()) {
      onEnter(input.valueAsNumber);
    }
  }
  return (
    <input
      type="number"
      aria-label={`Select ${end}, in seconds`}
      min={0}
      max={600}
      step="any"
      value={typed ?? Number(value.toFixed(2))}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={enter}
    />
  );
}

function Selection(): JSX.Element {
  const [from, to] = chosenStretch();
  return (
    <div class="edit-choices row">
      Select from
      <TimeField end="from" value={from} onEnter={(t) => select([t, Math.max(t, to)])} />
      to
      <TimeField end="to" value={to} onEnter={(t) => select([Math.min(from, t), t])} />
    </div>
  );
}

function Tools({ editor, part }: { editor: Editor; part?: string }): JSX.Element {
  const over = chosenStretch();
  const [from, to] = over;
  // What an edit under way will leave is not known yet.
  const hasKeys = editor.isEditing || keysOf(editor, part).some((t) => t > from - NEAR && t < to + NEAR);
  const tool = (title: string, isReady: boolean, use: () => void, isOnce = false): JSX.Element => (
    <button
      type="button"
      aria-disabled={!isReady}
      onClick={(event) => isReady && !(isOnce && event.detail > 1) && use()}
    >
      {title}
    </button>
  );
  return (
    <fieldset class="edit-choices row" aria-label={to > from ? "The selection" : "This pose"}>
      {tool("Earlier", hasKeys, () => moveStretch(editor, part, over, from - TICK))}
      {tool("Later", hasKeys, () => moveStretch(editor, part, over, from + TICK))}
      {tool("Shorter", to > from, () => resizeStretch(editor, part, over, to - TICK))}
      {tool("Longer", to > from, () => resizeStretch(editor, part, over, to + TICK))}
      {tool(
        `Copy to ${seconds(placeOfCopy(editor))}`,
        keysOf(editor, part).length > 0,
        () => copyStretch(editor, part),
        true,
      )}
      {tool("Delete", hasKeys || (!part && to > from), () => deleteStretch(editor, part), true)}
      {part && (
        <select
          aria-label="How it arrives"
          disabled={!hasKeys}
          value={poseOf(editor, part).ease}
          onChange={({ currentTarget: { value } }) =>
            editor.apply(timed({ action: "ease", part, over, ease: value as Ease }))
          }
        >
          {options(Object.entries(EASES))}
        </select>
      )}
    </fieldset>
  );
}

export function Timeline({ editor }: { editor: Editor }): JSX.Element {
  const { t, poses } = editor;
  const [chosen, setChosen] = useState<string>();
  const parts = partsOf(editor);
  const part = parts.find((each) => each === chosen);
  const [start, end] = editor.span;
  const length = Math.max(
    2,
    Math.ceil(Math.max(end, poses.at(-1) ?? 0) + BEAT),
    Math.ceil(chosenStretch()[1]),
    Math.ceil(t),
  );

  /** Past the last pose comes a new one, whose edits must leave the earlier poses alone. */
  function next(): void {
    const later = after(poses, t);
    if (later === undefined) {
      scope.set("pose");
    }
    goTo(later ?? rounded(t + BEAT));
  }

  return (
    <section class="card edit-timeline stack" aria-label="Timeline">
      <div class="edit-line">
        <div class="edit-choices row">
          <button type="button" onClick={() => goTo(before(poses, t) ?? 0)}>
            Previous pose
          </button>
          <button type="button" onClick={next}>
            Next pose
          </button>
        </div>
        <Selection />
      </div>
      <Tools editor={editor} part={part} />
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
        <Trim editor={editor} length={length} />
        {[undefined, ...parts].map((each) => (
          <Row
            key={each ?? ""}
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
