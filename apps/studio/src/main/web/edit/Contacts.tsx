import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { options, titled } from "../shared/choices";
import { pickMover, pickTarget } from "./begunContact";
import type { Editor } from "./editor";
import { tiedArms } from "./model/arms";
import { posed } from "./model/changes";
import { isOnHand, mayTouch } from "./model/points";
import { anchorPoint } from "./model/tracks";
import { capital, pointName, SIDE_NAMES } from "./words";

interface ListProps {
  label: string;
  points: string[];
  value: string;
  onPick: (point: string) => void;
}

function PointList({ label, points, value, onPick }: ListProps): JSX.Element {
  const sorted = points.toSorted((a, b) => pointName(a).localeCompare(pointName(b)));
  return (
    <select aria-label={label} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
      <option value="">{label}…</option>
      {options(titled(sorted, (point) => capital(pointName(point))))}
    </select>
  );
}

interface FormProps {
  points: string[];
  mover: string;
  target: string;
  onTouch: () => void;
}

/** The same two choices as on the picture, with every point of the body. */
export function ContactForm({ points, mover, target, onTouch }: FormProps): JSX.Element {
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => form.current?.querySelector("select")?.focus({ preventScroll: true }), []);
  const targets = points.filter((point) => !mover || mayTouch(mover, point));
  return (
    <div class="edit-line" ref={form}>
      <PointList label="Part of a hand" points={points.filter(isOnHand)} value={mover} onPick={pickMover} />
      <PointList label="What it touches" points={targets} value={target} onPick={pickTarget} />
      <button type="button" class="primary" disabled={!mover || !target} onClick={onTouch}>
        Touch
      </button>
    </div>
  );
}

/** The contacts and anchors at the playhead. */
export function Ties({ editor }: { editor: Editor }): JSX.Element {
  return (
    <>
      {tiedArms(editor).map(([side, { contact, anchor }]) => (
        <div key={side} class="edit-line edit-tie">
          <span>
            {contact
              ? `The ${pointName(contact.mover)} ${contact.offset?.some(Boolean) ? "stays near" : "touches"} the ${pointName(contact.target)}.`
              : `The ${SIDE_NAMES[side]} hand follows the ${pointName(anchorPoint(anchor) ?? "")}.`}
          </span>
          <button
            type="button"
            aria-label={`Remove the ${SIDE_NAMES[side]} hand's ${contact ? "contact" : "anchor"}`}
            onClick={() => editor.apply(posed({ action: "release", part: `arm_${side}` }))}
          >
            Remove
          </button>
        </div>
      ))}
    </>
  );
}
