import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Still } from "../api";
import { PICTURE } from "./editor";
import { inPicture, placed } from "./HandHandles";
import { pointName } from "./words";

/** How far from a point a click may be, in the picture's pixels. */
const REACH = 45;

interface Props {
  still: Still;
  choices: string[];
  chosen?: string;
  onPick: (point: string) => void;
}

/** Dots over the picture. A click takes the nearest, since they lie closer than a finger is wide. */
export function PointPicker({ still, choices, chosen, onPick }: Props): JSX.Element {
  const [near, setNear] = useState<string>();
  const placeOf = (point: string): [number, number] => {
    const [x, y] = still.points[point] ?? [0, 0];
    return [inPicture(x), inPicture(y)];
  };

  function nearest(event: JSX.TargetedPointerEvent<HTMLElement>): string | undefined {
    const box = event.currentTarget.getBoundingClientRect();
    const zoom = PICTURE / box.width;
    const gap = (point: string): number => {
      const [x, y] = placeOf(point);
      return Math.hypot(x - (event.clientX - box.left) * zoom, y - (event.clientY - box.top) * zoom);
    };
    return choices.filter((point) => gap(point) < REACH).sort((a, b) => gap(a) - gap(b))[0];
  }

  function pick(event: JSX.TargetedPointerEvent<HTMLElement>): void {
    const point = nearest(event);
    if (point) {
      setNear(undefined);
      onPick(point);
    }
  }

  return (
    <div class="edit-points" aria-hidden="true" onPointerMove={(event) => setNear(nearest(event))} onPointerUp={pick}>
      {[...choices, ...(chosen ? [chosen] : [])].map((point) => (
        <i
          key={point}
          data-point={point}
          class={point === near || point === chosen ? "dot chosen" : "dot"}
          style={placed(...placeOf(point))}
        />
      ))}
      {near && <b style={placed(...placeOf(near))}>{pointName(near)}</b>}
    </div>
  );
}
