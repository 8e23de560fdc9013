import type { JSX } from "preact";
import { followDrag } from "./drag";
import type { Editor } from "./editor";
import { deleteKey, editKey, moveKey, roomFor } from "./model/keys";
import { clamped, rounded } from "./model/numbers";
import { nameOf, seconds } from "./words";
import { endGesture, playhead } from "./work";

/** The timeline's grid, in seconds. */
export const TICK = 0.05;

/** A row draws one key for each of this many stretches, and the one at the playhead. Next pose reaches the rest. */
const MOST_DRAWN = 100;

const snapped = (t: number): number => rounded(Math.round(t / TICK) * TICK);

interface Props {
  editor: Editor;
  part: string;
  /** The seconds that the row shows. */
  length: number;
  isChosen: boolean;
  onChoose: () => void;
}

export function KeyRow({ editor, part, length, isChosen, onChoose }: Props): JSX.Element {
  const stops = editor.tracks[part] ?? [];
  // Tab stops at one key of a row, since a recording has hundreds.
  const reachable = Math.max(
    0,
    stops.findLastIndex((stop) => stop.t <= editor.t),
  );

  const stretchOf = (index: number): number => Math.floor((MOST_DRAWN * (stops[index]?.t ?? -length)) / length);
  const drawn = [...stops.entries()].filter(
    ([index]) => index === reachable || stretchOf(index) !== stretchOf(index - 1),
  );

  function choose(t: number): void {
    onChoose();
    playhead.set(t);
  }

  function move(index: number, from: number, wanted: number, apply = editor.apply): void {
    const t = roomFor(stops, index, snapped(wanted));
    apply(moveKey(part, from, t), `key ${part}`);
    choose(t);
  }

  function pressRow(event: JSX.TargetedPointerEvent<HTMLElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const seek = (right: number): void =>
      choose(snapped(length * clamped((event.clientX + right - box.left) / box.width, [0, 1])));
    seek(0);
    followDrag(event, seek);
  }

  function pressKey(event: JSX.TargetedPointerEvent<HTMLElement>, index: number, t: number): void {
    const width = event.currentTarget.parentElement?.clientWidth ?? 1;
    const apply = editor.startDrag();
    event.stopPropagation();
    choose(t);
    followDrag(event, (right) => move(index, t, Math.min(length, t + (length * right) / width), apply));
  }

  function type(event: JSX.TargetedKeyboardEvent<HTMLElement>, index: number, t: number): void {
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      event.preventDefault();
      move(index, t, t + (event.key === "ArrowLeft" ? -TICK : TICK));
    } else if (event.key === "Delete" || event.key === "Backspace") {
      event.currentTarget.closest(".edit-row")?.querySelector("button")?.focus();
      editor.apply((moment) => deleteKey(part)({ ...moment, t }));
    }
  }

  return (
    <div class={isChosen ? "edit-row chosen" : "edit-row"}>
      <button type="button" aria-current={isChosen} onClick={onChoose}>
        {nameOf(part)}
      </button>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the Time slider and Add key do the same from the keyboard */}
      <div class="edit-lane" onPointerDown={pressRow} onDblClick={() => editor.apply(editKey(part, {}))}>
        {drawn.map(([index, { t, ease, contact }]) => (
          <button
            key={index}
            type="button"
            class={`dot edit-key ${ease}${contact ? " touching" : ""}`}
            style={{ left: `${(100 * t) / length}%` }}
            tabIndex={index === reachable ? 0 : -1}
            aria-label={`${nameOf(part)} key at ${seconds(t)}`}
            aria-current={isChosen && t === editor.t}
            title="Drag it or press an arrow key to move it. Delete removes it."
            onPointerDown={(event) => pressKey(event, index, t)}
            onClick={(event) => event.detail === 0 && choose(t)}
            onKeyDown={(event) => type(event, index, t)}
            onKeyUp={endGesture}
          />
        ))}
      </div>
    </div>
  );
}
