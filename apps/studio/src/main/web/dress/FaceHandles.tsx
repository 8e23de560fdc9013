import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Look, Still } from "../api";
import { FACE_PARTS, type FacePart, type Placing, place, placingOf, UNCHANGED } from "./face";
import type { Grip } from "./Shape";
import { change, endGesture } from "./worn";

/** A picture's side, in pixels. */
export const PICTURE_SIZE = 720;

const KEY_METRES = 0.001;
const KEY_SCALE = 0.05;
const SHIFT_FACTOR = 5;
/** Dragging the corner this far adds 1 to the scale. */
const METRES_PER_SCALE = 0.05;

export interface Drawn {
  still: Still;
  look: Look;
}

interface Props {
  drawn: Drawn;
  look: Look;
  grip: Grip;
  onGrip: (grip: Grip) => void;
}

function afterKey({ key, shiftKey }: KeyboardEvent, { x, y, scale }: Placing): Partial<Placing> | undefined {
  const step = KEY_METRES * (shiftKey ? SHIFT_FACTOR : 1);
  const byKey: Record<string, Partial<Placing>> = {
    ArrowLeft: { x: x - step },
    ArrowRight: { x: x + step },
    ArrowUp: { y: y + step },
    ArrowDown: { y: y - step },
    "+": { scale: scale + KEY_SCALE },
    "=": { scale: scale + KEY_SCALE },
    "-": { scale: scale - KEY_SCALE },
    Delete: UNCHANGED,
    Backspace: UNCHANGED,
  };
  return byKey[key];
}

/** A ring on each face part. It follows the pointer at once, ahead of the picture. */
export function FaceHandles({ drawn, look, grip, onGrip }: Props): JSX.Element {
  const layer = useRef<HTMLFieldSetElement>(null);
  const drag = useRef<{ column: number; row: number; from: Placing; sizing: boolean }>();
  const { points, pixelsPerMetre } = drawn.still;

  function grab(event: JSX.TargetedPointerEvent<HTMLElement>, part: FacePart): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    const sizing = event.target !== event.currentTarget;
    drag.current = { column: event.clientX, row: event.clientY, from: placingOf(look, part), sizing };
    endGesture();
    onGrip({ ...grip, part });
  }

  function follow(event: PointerEvent, part: FacePart): void {
    if (drag.current && layer.current) {
      const { column, row, from, sizing } = drag.current;
      const metresPerPixel = PICTURE_SIZE / layer.current.clientWidth / pixelsPerMetre;
      const right = (event.clientX - column) * metresPerPixel;
      const up = (row - event.clientY) * metresPerPixel;
      const to = sizing
        ? { scale: from.scale + (right - up) / 2 / METRES_PER_SCALE }
        : { x: from.x + right, y: from.y + up };
      change((worn) => place(worn, part, to, grip.paired), "drag");
    }
  }

  function release(): void {
    drag.current = undefined;
    endGesture();
  }

  function press(event: KeyboardEvent, part: FacePart): void {
    // With Ctrl, + and - are the browser's zoom.
    if (!event.ctrlKey && !event.metaKey && !event.altKey && afterKey(event, UNCHANGED)) {
      event.preventDefault();
      const edit = (worn: Look): Look => place(worn, part, afterKey(event, placingOf(worn, part)) ?? {}, grip.paired);
      change(edit, `${part.id} ${event.key}`);
    }
  }

  return (
    <fieldset ref={layer} class="dress-handles" aria-label="Face parts on the picture">
      {FACE_PARTS.map((part) => {
        const point = points[part.point];
        const now = placingOf(look, part);
        const then = placingOf(drawn.look, part);
        const share = (pixels: number, metres: number): string =>
          `${(100 * (pixels + metres * pixelsPerMetre)) / PICTURE_SIZE}%`;
        return (
          point && (
            <button
              key={part.id}
              type="button"
              class={part === grip.part ? "dot held" : "dot"}
              aria-label={`Move ${part.title.toLowerCase()}`}
              aria-describedby="dress-shape-help"
              style={{ left: share(point[0], now.x - then.x), top: share(point[1], then.y - now.y) }}
              onFocus={() => onGrip({ ...grip, part })}
              onPointerDown={(event) => grab(event, part)}
              onPointerMove={(event) => follow(event, part)}
              onLostPointerCapture={release}
              onKeyDown={(event) => press(event, part)}
            >
              {part === grip.part && <span class="dress-corner" />}
            </button>
          )
        );
      })}
    </fieldset>
  );
}
