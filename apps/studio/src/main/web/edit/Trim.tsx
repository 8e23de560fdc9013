import type { JSX } from "preact";
import type { Editor } from "./editor";
import { dragAlong, placed, useNudge } from "./lane";
import { timed } from "./model/changes";
import { clamped, rounded, snapped, TICK } from "./model/numbers";
import { seconds } from "./words";
import { goTo } from "./work";

/** The sign's start and end, each with a handle. */
export function Trim({ editor, length }: { editor: Editor; length: number }): JSX.Element {
  const [start, end] = editor.span;
  const nudge = useNudge(editor);

  function handle(title: string, t: number, range: [number, number], isStart: boolean): JSX.Element {
    function trim(wanted: number, gesture?: string): void {
      const time = rounded(clamped(wanted, range));
      goTo(time);
      editor.apply(timed({ action: "trim", over: isStart ? [time, end] : [start, time] }), gesture);
    }
    return (
      <span
        role="slider"
        tabIndex={0}
        class={isStart ? "edit-trim start" : "edit-trim"}
        style={placed([t, t], length)}
        title={title}
        aria-label={title}
        aria-valuemin={range[0]}
        aria-valuemax={range[1]}
        aria-valuenow={t}
        aria-valuetext={seconds(t)}
        onPointerDown={(event) => dragAlong(event, length, (by) => trim(snapped(t + by), "trim"))}
        onKeyDown={(event) => nudge(event, t, (_, to) => trim(to))}
      />
    );
  }

  return (
    <div class="edit-row">
      <span>Start and end</span>
      <div class="edit-lane">
        {handle("Start of the sign", start, [0, end - TICK], true)}
        {handle("End of the sign", end, [start + TICK, length], false)}
      </div>
    </div>
  );
}
