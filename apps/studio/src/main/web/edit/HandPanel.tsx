import type { JSX } from "preact";
import { api, type Values } from "../api";
import { useAnswer } from "../shared/answer";
import { titled, toggles } from "../shared/choices";
import type { Editor } from "./editor";
import { posed } from "./model/changes";
import { palmAt, poseOf, setHandshape } from "./model/edits";
import { type Aim, DIRECTIONS, type Direction, pointsTo } from "./model/palms";

const WAYS: Record<Direction, string> = {
  up: "Up",
  down: "Down",
  forward: "Forward",
  body: "To the body",
  in: "Inward",
  out: "Outward",
};

function Aiming({ editor, aim, label }: { editor: Editor; aim: Aim; label: string }): JSX.Element {
  const { side, sides } = editor;
  const choices = titled(DIRECTIONS, (direction) => WAYS[direction]);
  const pointed = DIRECTIONS.find((direction) => pointsTo(palmAt(editor, side)[aim], direction));
  const turn = (direction: Direction): void => editor.apply({ kind: "aim", side, sides, aim, direction });
  return (
    <fieldset class="edit-choices row">
      <legend>{label}</legend>
      {toggles(choices, pointed, turn)}
    </fieldset>
  );
}

/** Plain names come first, then numbered ones, then a language's own, such as `asl-a`. */
const rank = (name: string): number => (name.includes("-") ? 2 : Number(/\d/.test(name)));

/** Tab stops at one of the many pictures, and the arrows go to the others. */
function walk(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const columns = buttons.filter((button) => button.offsetTop === buttons[0]?.offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step) {
    event.preventDefault();
    buttons[buttons.findIndex((button) => button.matches(":focus")) + step]?.focus();
  }
}

export function HandPanel({ editor }: { editor: Editor }): JSX.Element {
  const shapes = useAnswer(api.handshapes, editor.registry.paradigm);
  const fingers = Object.entries(poseOf(editor, `fingers_${editor.side}`).values);
  const isHeld = (shape: Values): boolean =>
    fingers.every(([id, value]) => Math.abs((shape[id.slice(0, -2)] ?? 0) - value) < 0.005);
  const sorted = (shapes.value ?? []).toSorted((a, b) => rank(a.name) - rank(b.name));
  const reachable = Math.max(
    0,
    sorted.findIndex((shape) => isHeld(shape.values)),
  );
  return (
    <>
      <Aiming editor={editor} aim="fingers" label="Fingers point" />
      <Aiming editor={editor} aim="facing" label="Palm faces" />
      <fieldset class="edit-shapes" onKeyDown={walk}>
        <legend class="unseen">Handshape</legend>
        {sorted.map(({ name, values }, index) => (
          <button
            key={name}
            type="button"
            title={name}
            tabIndex={index === reachable ? 0 : -1}
            aria-pressed={isHeld(values)}
            onClick={() =>
              editor.apply(posed(...editor.sides.map((side) => setHandshape(editor.registry, side, values))))
            }
          >
            <img src={api.handshapePicture(name)} alt="" loading="lazy" />
            <span>{name}</span>
          </button>
        ))}
      </fieldset>
      {shapes.error && <p class="error">{shapes.error}</p>}
    </>
  );
}
