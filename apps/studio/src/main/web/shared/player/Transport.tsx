import type { JSX } from "preact";
import { options, titled } from "../choices";
import type { Playhead } from "./Playhead";

const STEPS = [
  ["Previous frame", "←", "‹", -1],
  ["Next frame", "→", "›", 1],
] as const;
const SPEEDS = [0.25, 0.5, 0.75, 1, 1.5];

/** Acts on a shortcut, unless the control that has the focus uses that key itself. */
export function pressKey(playhead: Playhead, event: KeyboardEvent): void {
  const isIn = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector);
  const isTyping = isIn("input:not([type=range]), textarea, select");
  const isTaken = event.key.length > 1 ? isIn("input") : event.key === " " && isIn("button, summary");
  const back = (): void => playhead.pauseAt(playhead.frame - 1);
  const on = (): void => playhead.pauseAt(playhead.frame + 1);
  const actions: Record<string, () => void> = {
    " ": () => playhead.toggle(),
    k: () => playhead.toggle(),
    l: () => playhead.set({ looping: !playhead.looping }),
    ",": back,
    ".": on,
    ArrowLeft: back,
    ArrowRight: on,
    Home: () => playhead.pauseAt(0),
    End: () => playhead.pauseAt(playhead.frames - 1),
  };
  const action = actions[event.key];
  if (action && !(isTyping || isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    action();
  }
}

export function Transport({ playhead }: { playhead: Playhead }): JSX.Element {
  const { frame, frames, fps } = playhead;
  const stepBy = (step: number): void => playhead.pauseAt(playhead.frame + step);
  return (
    <div class="row">
      <button type="button" class="primary player-toggle" title="Space or K" onClick={() => playhead.toggle()}>
        {playhead.playing ? "Pause" : "Play"}
      </button>
      {STEPS.map(([name, key, sign, step]) => (
        <button key={name} type="button" aria-label={name} title={`${name} (${key})`} onClick={() => stepBy(step)}>
          {sign}
        </button>
      ))}
      <button
        type="button"
        title="L"
        aria-pressed={playhead.looping}
        onClick={() => playhead.set({ looping: !playhead.looping })}
      >
        Loop
      </button>
      <select
        aria-label="Speed"
        value={playhead.speed}
        onChange={(event) => playhead.set({ speed: Number(event.currentTarget.value) })}
      >
        {options(titled(SPEEDS, (speed) => (speed === 1 ? "Normal speed" : `${speed * 100}% speed`)))}
      </select>
      <span class="quiet player-clock">
        {(frame / fps).toFixed(2)} / {((frames - 1) / fps).toFixed(2)} s
      </span>
    </div>
  );
}
