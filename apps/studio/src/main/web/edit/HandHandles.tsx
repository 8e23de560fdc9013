import type { JSX } from "preact";
import type { Side, Still, Vector } from "../api";
import { followDrag } from "./drag";
import { type Editor, PICTURE } from "./editor";
import { moveHand } from "./model/arms";
import { keyAt } from "./model/keys";
import { clamped } from "./model/numbers";
import { SIDES } from "./model/tracks";
import { capital, SIDE_NAMES } from "./words";
import { endGesture, hands } from "./work";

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
  // Between keys, only the picture at the playhead tells where a move starts from.
  const isPlaced = editor.isAtPlayhead || keyAt(editor, `arm_${side}`);
  const move = (metres: Vector, apply = editor.apply): void =>
    isPlaced && apply(moveHand(side, metres, editor.both, still), `hand ${side}`);
  const choose = (): void => void hands.set({ ...hands.get(), side });

  function press(event: JSX.TargetedPointerEvent<HTMLElement>): void {
    const zoom = PICTURE / (event.currentTarget.parentElement?.clientWidth ?? PICTURE);
    const apply = editor.startDrag();
    choose();
    followDrag(event, (right, down) => {
      const [across, up] = [inPicture(x) + right * zoom - x, y - inPicture(y) - down * zoom];
      move([across / still.pixelsPerMetre, up / still.pixelsPerMetre, 0], apply);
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
      onKeyUp={endGesture}
    >
      <span>{capital(SIDE_NAMES[side])}</span>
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
