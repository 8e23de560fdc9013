import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dimension } from "../api";
import { titled, toggles } from "../shared/choices";
import type { Editor } from "./editor";
import { HandPanel } from "./HandPanel";
import { Movement } from "./Movement";
import { posed } from "./model/changes";
import { poseOf, setValues } from "./model/edits";
import { mirrored } from "./model/points";
import { axesOf, SIDES, sideOf } from "./model/tracks";
import { ParadigmChoice } from "./ParadigmChoice";
import { Scope } from "./Scope";
import { Slider } from "./Slider";
import { capital, nameOf, SIDE_NAMES } from "./words";
import { hands } from "./work";

const HANDS = titled(SIDES, (side) => `${capital(SIDE_NAMES[side])} hand`);

/** The sliders of one of the registry's groups. A part that has sides shows the chosen hand's. */
function Dimensions({ editor, group }: { editor: Editor; group: string }): JSX.Element {
  const { dimensions } = editor.registry;
  const slide = ({ id }: Dimension, value: number): void => {
    const moved = dimensions.filter((each) => each.id === id || (editor.both && each.id === mirrored(id)));
    editor.apply(posed(...moved.map((each) => setValues(each.part, { [each.id]: value }))), id);
  };
  const shown = dimensions.filter((each) => each.group === group && (sideOf(each.part) ?? editor.side) === editor.side);
  return (
    <div class="edit-sliders">
      {shown.map((dimension) => {
        const { values, contact } = poseOf(editor, dimension.part);
        const isHeld = contact !== undefined && axesOf(editor.registry, dimension.part).includes(dimension.id);
        return (
          <Slider
            key={dimension.id}
            {...dimension}
            label={nameOf(dimension.id) + (isHeld ? " (in contact)" : "")}
            value={values[dimension.id] ?? dimension.default}
            disabled={isHeld}
            isBusy={editor.isEditing}
            onSlide={(value) => slide(dimension, value)}
          />
        );
      })}
    </div>
  );
}

function Weights({ editor, part, ids }: { editor: Editor; part: string; ids: string[] }): JSX.Element {
  const { values } = poseOf(editor, part);
  return (
    <div class="edit-sliders">
      {ids.map((id) => (
        <Slider
          key={id}
          label={nameOf(id)}
          low="none"
          high="full"
          range={[0, 1]}
          isBusy={editor.isEditing}
          value={values[id] ?? 0}
          onSlide={(weight) => editor.apply(posed(setValues(part, { [id]: weight })), id)}
        />
      ))}
    </div>
  );
}

function Expression({ editor }: { editor: Editor }): JSX.Element {
  const gazes = titled(editor.registry.gazes, nameOf);
  return (
    <>
      <fieldset class="edit-choices row">
        <legend>Eyes look</legend>
        {toggles(gazes, poseOf(editor, "gaze").gaze, (gaze) =>
          editor.apply(posed({ action: "look", part: "gaze", gaze })),
        )}
      </fieldset>
      <Weights editor={editor} part="affect" ids={editor.registry.emotions} />
    </>
  );
}

function HandChoice({ editor: { side, both } }: { editor: Editor }): JSX.Element {
  return (
    <fieldset class="edit-choices row edit-hands">
      <legend class="unseen">The hand to edit</legend>
      {toggles(HANDS, both ? undefined : side, (each) => hands.set({ side: each, both: false }))}
      <button
        type="button"
        title="Each edit is mirrored on the other side"
        aria-pressed={both}
        onClick={() => hands.set({ side, both: !both })}
      >
        Both hands
      </button>
    </fieldset>
  );
}

export function Panels({ editor }: { editor: Editor }): JSX.Element {
  const { registry } = editor;
  const [title, setTitle] = useState("Hands");
  const [group, setGroup] = useState("");
  const groups = [...new Set(registry.dimensions.map((dimension) => dimension.group))];
  const shownGroup = groups.includes(group) ? group : (groups[0] ?? "");
  const panels: Record<string, JSX.Element> = {
    Hands: <HandPanel editor={editor} />,
    Movement: <Movement editor={editor} />,
    Expression: <Expression editor={editor} />,
    Mouthing: <Weights editor={editor} part="viseme" ids={registry.visemes} />,
    Sliders: (
      <>
        <fieldset class="edit-choices row">
          <legend class="unseen">Group of sliders</legend>
          {toggles(titled(groups, nameOf), shownGroup, setGroup)}
        </fieldset>
        <Dimensions editor={editor} group={shownGroup} />
        <ParadigmChoice value={registry.paradigm} />
      </>
    ),
  };
  return (
    <section class="card edit-panels stack" aria-label="Pose">
      <div class="edit-tabs">
        {Object.keys(panels).map((each) => (
          <button key={each} type="button" aria-current={each === title} onClick={() => setTitle(each)}>
            {each}
          </button>
        ))}
        <HandChoice editor={editor} />
      </div>
      {title !== "Movement" && <Scope />}
      <div class="edit-panel stack">{panels[title]}</div>
    </section>
  );
}
