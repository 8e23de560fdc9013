import type { JSX } from "preact";
import type { Side, Still, Vector } from "../api";
import { followDrag } from "./drag";
import { type Editor, PICTURE } from "./editor";
import { scaleOf } from "./model/arms";
import { clamped } from "./model/numbers";
import { SIDES } from "./model/tracks";
import { capital, SIDE_NAMES } from "./words";
import { hands } from "./work";

/** In metres. Shift makes a step five times as long. */
const KEY_STEPS: Record<string, Vector> = {
  ArrowLeft: [-0.01, 0, 0],
  ArrowRight: [0.01, 0, 0],
  ArrowUp: [0, 0.01, 0],
  ArrowDown: [0, -0.01, 0],
  PageUp: [0, 0, 0.01],
  PageDown: [0, 0, -0.01],
};

/** A hand outside the picture has its handle this many pixels inside it. */
const MARGIN = 28;

export const placed = (x: number, y: number): JSX.CSSProperties => ({
  left: `${(100 * x) / PICTURE}%`,
  top: `${(100 * y) / PICTURE}%`,
});

export const inPicture = (pixel: number): number => clamped(pixel, [MARGIN, PICTURE - MARGIN]);

function Handle({ editor, still, side }: { editor: Editor; still: Still; side: Side }): JSX.Element {
  const [x, y] = still.points[`palm_${side}`] ?? [0, 0];
  const [otherX, otherY] = still.points[side === "l" ? "palm_r" : "palm_l"] ?? [0, 0];
  const isClose = Math.hypot(inPicture(x) - inPicture(otherX), inPicture(y) - inPicture(otherY)) < PICTURE / 4;
  const isBelow = isClose && (y === otherY ? side === "l" : y > otherY);
  const { yaw } = editor;
  /** In a turned view, the picture's right lies partly in depth. */
  const move = ([right, up, forward]: Vector, gesture?: string): void => {
    const metres: Vector = [right * Math.cos(yaw), up, forward - right * Math.sin(yaw)];
    editor.apply({ kind: "move", side, metres, both: editor.both, scale: scaleOf(still) }, gesture);
  };
  const choose = (): void => void hands.set({ ...hands.get(), side });

  function press(event: JSX.TargetedPointerEvent<HTMLElement>): void {
    const zoom = PICTURE / (event.currentTarget.parentElement?.clientWidth ?? PICTURE);
    choose();
    followDrag(event, (right, down) => {
      const [across, up] = [inPicture(x) + right * zoom - x, y - inPicture(y) - down * zoom];
      move([across / still.pixelsPerMetre, up / still.pixelsPerMetre, 0], `hand ${side}`);
    });
  }

  function nudge(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step) {
      event.preventDefault();
      choose();
      move(step.map((way) => way * (event.shiftKey ? 5 : 1)) as Vector);
    }
  }

  return (
    <button
      type="button"
      class={editor.sides.includes(side) ? "dot edit-handle chosen" : "dot edit-handle"}
      style={placed(inPicture(x), inPicture(y))}
      aria-label={`Move the ${SIDE_NAMES[side]} hand`}
      aria-describedby="edit-hint"
      onPointerDown={press}
      onClick={choose}
      onKeyDown={nudge}
    >
      <span class={isBelow ? "below" : undefined}>{capital(SIDE_NAMES[side])}</span>
    </button>
  );
}

export function HandHandles({ editor, still }: { editor: Editor; still: Still }): JSX.Element {
  return (
    <>
      {SIDES.map((side) => (
        <Handle key={side} editor={editor} still={still} side={side} />
      ))}
    </>
  );
}
