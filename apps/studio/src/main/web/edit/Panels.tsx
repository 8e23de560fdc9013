import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dimension } from "../api";
import type { Editor } from "./editor";
import { HandPanel } from "./HandPanel";
import { editKey, inTurn, poseOf, setValues } from "./model/keys";
import { mirrored } from "./model/points";
import { axesOf, sideOf } from "./model/tracks";
import { Slider } from "./Slider";
import { capital, nameOf, SIDE_NAMES } from "./words";
import { hands } from "./work";

/** The sliders of one of the registry's groups. A part that has sides shows the chosen hand's. */
function Dimensions({ editor, group }: { editor: Editor; group: string }): JSX.Element {
  const { dimensions } = editor.registry;
  const slide = ({ id }: Dimension, value: number): void => {
    const moved = dimensions.filter((each) => each.id === id || (editor.both && each.id === mirrored(id)));
    editor.apply(inTurn(moved.map((each) => setValues(each.part, { [each.id]: value }))), id);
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
          value={values[id] ?? 0}
          onSlide={(weight) => editor.apply(setValues(part, { [id]: weight }), id)}
        />
      ))}
    </div>
  );
}

function Expression({ editor }: { editor: Editor }): JSX.Element {
  return (
    <>
      <fieldset class="edit-choices">
        <legend>Eyes look</legend>
        {editor.registry.gazes.map((gaze) => (
          <button
            key={gaze}
            type="button"
            aria-pressed={poseOf(editor, "gaze").gaze === gaze}
            onClick={() => editor.apply(editKey("gaze", { gaze }))}
          >
            {nameOf(gaze)}
          </button>
        ))}
      </fieldset>
      <Weights editor={editor} part="affect" ids={editor.registry.emotions} />
    </>
  );
}

function HandChoice({ editor: { side, both } }: { editor: Editor }): JSX.Element {
  return (
    <fieldset class="edit-choices edit-hands">
      <legend class="unseen">The hand to edit</legend>
      {(["r", "l"] as const).map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={!both && each === side}
          onClick={() => hands.set({ side: each, both: false })}
        >
          {capital(SIDE_NAMES[each])} hand
        </button>
      ))}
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
    Expression: <Expression editor={editor} />,
    Mouthing: <Weights editor={editor} part="viseme" ids={registry.visemes} />,
    Sliders: (
      <>
        <fieldset class="edit-choices">
          <legend class="unseen">Group of sliders</legend>
          {groups.map((each) => (
            <button key={each} type="button" aria-pressed={each === shownGroup} onClick={() => setGroup(each)}>
              {nameOf(each)}
            </button>
          ))}
        </fieldset>
        <Dimensions editor={editor} group={shownGroup} />
      </>
    ),
  };
  return (
    <section class="card edit-panels" aria-label="Pose">
      <div class="edit-tabs">
        {Object.keys(panels).map((each) => (
          <button key={each} type="button" aria-current={each === title} onClick={() => setTitle(each)}>
            {each}
          </button>
        ))}
        <HandChoice editor={editor} />
      </div>
      <div class="edit-panel">{panels[title]}</div>
    </section>
  );
}
