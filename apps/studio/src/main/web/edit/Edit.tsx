import "./edit.css";
import "./stage.css";
import "./timeline.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, type Registry } from "../api";
import { Alert } from "../shared/Alert";
import { useAnswer, useParadigms } from "../shared/answer";
import { Player } from "../shared/Player";
import { wornLook } from "../shared/session";
import { useStored } from "../shared/stored";
import { useEditor } from "./editor";
import { marked } from "./model/draft";
import { Panels } from "./Panels";
import { PosePicture } from "./PosePicture";
import { Timeline } from "./Timeline";
import { Toolbar } from "./Toolbar";
import { draft, isAtRisk } from "./work";

const AT_RISK = "The browser has no room for this work, so a reload would lose it. Save it, or discard a draft.";

function SignEditor({ registry }: { registry: Registry }): JSX.Element {
  const editor = useEditor(registry);
  const sign = useStored(draft);
  const look = useStored(wornLook);
  const [isPreview, setPreview] = useState(false);
  const films = useMemo(() => [{ clip: marked(sign), look }], [sign, look]);
  // Going to another time is for posing, which the preview would hide.
  useEffect(() => setPreview(false), [editor.t]);
  return (
    <div class="edit-layout">
      <section class="card edit-stage stack" aria-label="Signer">
        <div class="edit-tabs">
          <button type="button" aria-current={!isPreview} onClick={() => setPreview(false)}>
            Pose
          </button>
          <button type="button" aria-current={isPreview} onClick={() => setPreview(true)}>
            Preview
          </button>
        </div>
        {isPreview ? <Player films={films} /> : <PosePicture editor={editor} />}
      </section>
      <Panels editor={editor} />
      <Timeline editor={editor} clip={sign.clip} />
    </div>
  );
}

export function Edit(): JSX.Element {
  const { paradigm } = useStored(draft).clip;
  const paradigms = useParadigms();
  const registry = useAnswer(() => api.registry(paradigm), [paradigm, paradigms]);
  const atRisk = useStored(isAtRisk);
  return (
    <div class="edit stack">
      <h2 class="unseen">Edit a sign</h2>
      <Toolbar paradigms={paradigms} paradigm={paradigm ?? registry.value?.paradigm ?? ""} />
      <Alert text={registry.error ?? (atRisk ? AT_RISK : undefined)} />
      {registry.value && <SignEditor registry={registry.value} />}
    </div>
  );
}
