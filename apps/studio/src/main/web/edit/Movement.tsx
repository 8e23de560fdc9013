import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Stretch } from "../api";
import { options } from "../shared/choices";
import type { Editor } from "./editor";
import type { PathShape } from "./model/arms";
import { timed } from "./model/changes";
import { after, before, NEAR, rounded } from "./model/numbers";
import { keysOf } from "./times";
import { seconds } from "./words";
import { goTo, selection } from "./work";

const ARCS: [string, string][] = [
  ["up", "Up"],
  ["down", "Down"],
  ["forward", "Forward"],
  ["body", "To the body"],
  ["out", "Outward"],
  ["in", "Inward"],
];

/** The way in which the hand sets off, and the way in which it then curves. */
const CIRCLES: [string, string][] = [
  ["out up", "Upright, outward first"],
  ["in up", "Upright, inward first"],
  ["out forward", "Flat, outward first"],
  ["in forward", "Flat, inward first"],
  ["forward down", "Like a wheel, forward"],
  ["forward up", "Like a wheel, backward"],
];

/** An arc's bulge in hand lengths. A circle is twice as wide. */
const SIZES: [number, string][] = [
  [0.15, "Small"],
  [0.3, "Medium"],
  [0.55, "Large"],
];

const TIMES: [number, string][] = [
  [1, "Once more"],
  [2, "Twice more"],
  [3, "Three times more"],
];

/** For a hand that has no move to bend, in seconds. */
const NEW_MOVE = 0.6;

/** The selection, or else the hand's move that passes or ends at the playhead. */
function moveOf({ parts, side, span: [start], t }: Editor): Stretch {
  const poses = (parts[`arm_${side}`]?.poses ?? []).filter((time) => time > start - NEAR);
  const from = before(poses, t) ?? t;
  const to = from < t ? (after(poses, t - 2 * NEAR) ?? t) : (after(poses, t) ?? rounded(t + NEW_MOVE));
  return selection.get() ?? [from, to];
}

/** The selection, or else the sign from its start to its last key. */
function repeatedOf(editor: Editor): Stretch {
  const [start, end] = editor.span;
  const last = keysOf(editor).reduce((latest, t) => (t < end + NEAR ? Math.max(latest, t) : latest), start);
  return selection.get() ?? [start, last > start + NEAR ? last : end];
}

function useChoice<T extends string | number>(label: string, choices: [T, string][], first = 0): [T, JSX.Element] {
  const [index, setIndex] = useState(first);
  const [value] = choices[index] as [T, string];
  return [
    value,
    <select
      key={label}
      aria-label={label}
      value={value}
      onChange={(event) => setIndex(event.currentTarget.selectedIndex)}
    >
      {options(choices)}
    </select>,
  ];
}

/** Lays an arc or a circle over a hand's move, or repeats a stretch. */
export function Movement({ editor }: { editor: Editor }): JSX.Element {
  const [size, sizes] = useChoice("Size", SIZES, 1);
  const [towards, arcs] = useChoice("The arc bends", ARCS);
  const [ways, circles] = useChoice("The circle lies", CIRCLES);
  const [times, counts] = useChoice("How often", TIMES);
  const move = moveOf(editor);
  const repeated = repeatedOf(editor);

  function bend(shape: PathShape): void {
    editor.apply({ kind: "bend", sides: editor.sides, over: move, shape });
    // Half way along, the picture shows what has changed.
    goTo(rounded((move[0] + move[1]) / 2));
    selection.set(move);
  }

  function circle(): void {
    const [first, curving] = ways.split(" ");
    // biome-ignore lint/suspicious/noThenProperty: the clip's format names it so
    bend({ circle: { first, then: curving, size: 2 * size } });
  }

  function repeat(event: MouseEvent): void {
    if (event.detail < 2) {
      editor.apply(timed({ t: repeated[1], repeat: { from: repeated[0], times } }));
    }
  }

  return (
    <>
      <p class="quiet">
        A path replaces the hand's way from {seconds(move[0])} to {seconds(move[1])}. For another time, select it on the
        timeline.
      </p>
      <fieldset class="edit-choices row">
        <legend>Size</legend>
        {sizes}
      </fieldset>
      <fieldset class="edit-choices row">
        <legend>Arc</legend>
        {arcs}
        <button type="button" onClick={() => bend({ arc: { towards, size } })}>
          Add an arc
        </button>
      </fieldset>
      <fieldset class="edit-choices row">
        <legend>Circle</legend>
        {circles}
        <button type="button" onClick={circle}>
          Add a circle
        </button>
      </fieldset>
      <fieldset class="edit-choices row">
        <legend>Repeat</legend>
        {counts}
        <button type="button" disabled={editor.poses.length === 0} onClick={repeat}>
          Repeat {seconds(repeated[0])} to {seconds(repeated[1])}
        </button>
      </fieldset>
    </>
  );
}
