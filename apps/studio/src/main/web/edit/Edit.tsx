import "./edit.css";
import "./stage.css";
import "./timeline.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, api, type Registry } from "../api";
import { Alert, Status } from "../shared/Alert";
import { useAnswer, useParadigms } from "../shared/answer";
import { toggles } from "../shared/choices";
import { Player } from "../shared/Player";
import { wornLook } from "../shared/session";
import { useStored } from "../shared/stored";
import { type Editor, useEditor, viewAt } from "./editor";
import { marked } from "./model/draft";
import { Panels } from "./Panels";
import { ParadigmChoice } from "./ParadigmChoice";
import { PosePicture } from "./PosePicture";
import { Timeline } from "./Timeline";
import { Toolbar } from "./Toolbar";
import { WaitingNotice } from "./WaitingNotice";
import { nameOf } from "./words";
import { AT_RISK, draft, editFailure, isAtRisk, isOpening } from "./work";

const NO_PLUGIN = "This sign needs a plugin that is not installed. Install it, or choose another set of sliders.";

/** In degrees towards the signer's left. */
const TURNS: [number, string][] = [
  [-45, "Right side"],
  [0, "Front"],
  [45, "Left side"],
];

function Unknown({ editor }: { editor: Editor }): JSX.Element {
  const ids = editor.unknown;
  const lack = `This set of sliders lacks movements that the sign uses: ${ids.map(nameOf).join(", ").toLowerCase()}.`;
  return (
    <div class="card stack">
      <Alert text={`${lack} Choose a set that has them, or remove them.`} />
      <div class="edit-line">
        <ParadigmChoice value={editor.registry.paradigm} />
        <button type="button" onClick={() => editor.apply({ kind: "dropUnknown" })}>
          Remove them
        </button>
      </div>
    </div>
  );
}

function SignEditor({ registry }: { registry: Registry }): JSX.Element {
  const [turn, setTurn] = useState(0);
  const editor = useEditor(registry, turn);
  const sign = useStored(draft);
  const look = useStored(wornLook);
  const failure = useStored(editFailure);
  const [isPreview, setPreview] = useState(false);
  const films = useMemo(() => [{ clip: marked(sign), look, view: viewAt(turn) }], [sign, look, turn]);
  // Going to another time is for posing, which the preview would hide.
  useEffect(() => setPreview(false), [editor.t]);
  return (
    <>
      {editor.unknown.length > 0 && <Unknown editor={editor} />}
      <div class="edit-layout">
        <section class="card edit-stage stack" aria-label="Signer">
          <div class="edit-tabs">
            <button type="button" aria-current={!isPreview} onClick={() => setPreview(false)}>
              Pose
            </button>
            <button type="button" aria-current={isPreview} onClick={() => setPreview(true)}>
              Preview
            </button>
            <fieldset class="edit-choices row edit-hands" aria-label="Seen from">
              {toggles(TURNS, turn, setTurn)}
            </fieldset>
          </div>
          {isPreview ? <Player films={films} /> : <PosePicture editor={editor} />}
          {isPreview && <Alert text={failure} />}
        </section>
        <Panels editor={editor} />
        <Timeline editor={editor} />
      </div>
    </>
  );
}

const registryOf = (paradigm?: string): Promise<Registry | null> =>
  api
    .registry(paradigm)
    .catch((error) => (error instanceof ApiError && error.problem.status < 500 ? null : Promise.reject(error)));

export function Edit(): JSX.Element {
  const { clip, waiting } = useStored(draft);
  const { paradigm } = clip;
  const registry = useAnswer(() => registryOf(paradigm), [paradigm, useParadigms()]);
  const atRisk = useStored(isAtRisk);
  const opening = useStored(isOpening);
  return (
    <div class="edit stack">
      <h2 class="unseen">Edit a sign</h2>
      <Toolbar />
      <WaitingNotice />
      <Alert text={(waiting ? undefined : registry.error) ?? (atRisk ? AT_RISK : undefined)} />
      {opening && <Status text="Opening the sign…" />}
      {registry.value && !opening && <SignEditor registry={registry.value} />}
      {registry.value === null && (
        <div class="card stack">
          <Alert text={NO_PLUGIN} />
          <ParadigmChoice value={paradigm ?? ""} />
        </div>
      )}
    </div>
  );
}
