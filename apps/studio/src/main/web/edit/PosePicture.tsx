import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Alert } from "../shared/Alert";
import { plainNotes } from "../shared/plain";
import { useStored } from "../shared/stored";
import { finishContact, pickMover, pickTarget } from "./begunContact";
import { ContactForm, Ties } from "./Contacts";
import type { Editor } from "./editor";
import { HandHandles } from "./HandHandles";
import { depthOf, scaleOf } from "./model/arms";
import { poseOf } from "./model/edits";
import { isOnHand, isPictured, mayTouch } from "./model/points";
import { PointPicker } from "./PointPicker";
import { Slider } from "./Slider";
import { pointName, seconds } from "./words";
import { begunContact } from "./work";

function Depth({ editor }: { editor: Editor }): JSX.Element {
  const { side, both, shown } = editor;
  const { contact } = poseOf(editor, `arm_${side}`);
  return (
    <Slider
      label="Depth"
      low={contact ? "behind the contact" : "back"}
      high={contact ? "in front" : "towards you"}
      range={contact ? [-1, 2] : [-1, 1]}
      value={depthOf(editor, side)}
      disabled={!shown}
      isBusy={editor.isEditing}
      onSlide={(depth) => shown && editor.apply({ kind: "depth", side, depth, both, scale: scaleOf(shown) }, "depth")}
    />
  );
}

function hintFor(mover: string | undefined): string {
  if (mover === undefined) {
    return "Drag a ring, or use the arrow keys on it.";
  }
  return mover
    ? `Now click what the ${pointName(mover)} touches, or pick it and choose Touch.`
    : "Click the part of a hand that touches.";
}

/** The picture at the playhead, where hands are placed and contacts made. */
export function PosePicture({ editor }: { editor: Editor }): JSX.Element {
  const begun = useStored(begunContact);
  const mover = begun?.mover;
  const toggle = useRef<HTMLButtonElement>(null);
  const { shown } = editor;
  const points = Object.keys(shown?.points ?? {});
  const isPicking = begun !== null;

  function stopPicking(): void {
    begunContact.set(null);
    toggle.current?.focus({ preventScroll: true });
  }

  function finish(): void {
    void finishContact();
    stopPicking();
  }

  function finishAt(target: string): void {
    pickTarget(target);
    finish();
  }

  useEffect(() => {
    const cancel = (event: KeyboardEvent): void => void (isPicking && event.key === "Escape" && stopPicking());
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, [isPicking]);

  return (
    <>
      <div class="edit-picture picture" aria-busy={editor.isBusy}>
        {shown && <img src={shown.picture} alt={`The signer at ${seconds(editor.t)}`} draggable={false} />}
        <p id="edit-hint" class={isPicking ? "edit-hint asking" : "edit-hint"} aria-live="polite">
          {hintFor(mover)}
        </p>
        {shown && !isPicking && <HandHandles editor={editor} still={shown} />}
        {shown && isPicking && (
          <PointPicker
            still={shown}
            choices={points.filter((point) => isPictured(point) && (mover ? mayTouch(mover, point) : isOnHand(point)))}
            chosen={mover}
            onPick={mover ? finishAt : pickMover}
          />
        )}
      </div>
      <div class="edit-line">
        <Depth editor={editor} />
        <button
          type="button"
          ref={toggle}
          disabled={!shown}
          onClick={() => (isPicking ? stopPicking() : pickMover(""))}
        >
          {isPicking ? "Cancel the contact" : "Make a contact"}
        </button>
      </div>
      {begun ? <ContactForm points={points} {...begun} onTouch={finish} /> : <Ties editor={editor} />}
      <Alert text={editor.error} />
      <div class="edit-notes" role="status">
        {[...new Set(plainNotes(shown?.notes ?? []).map((note) => note.text))].map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </>
  );
}
