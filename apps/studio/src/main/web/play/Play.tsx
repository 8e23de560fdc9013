import { Alert } from "../shared/Alert";
import "./play.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { FilmRequest, Framing } from "../api";
import { openPlayed } from "../edit/work";
import { LookChooser } from "../shared/LookChooser";
import { Player } from "../shared/Player";
import { type Loaded, wornLook } from "../shared/session";
import { useSource } from "../shared/source";
import { useStored } from "../shared/stored";
import { USUAL_VIEW, ViewChoice } from "../shared/ViewChoice";
import { Zoom } from "../shared/Zoom";
import { Download } from "./Download";
import { FileDrop } from "./FileDrop";
import { Glosses } from "./Glosses";
import { Lexicon } from "./Lexicon";

export function Play(): JSX.Element {
  const { shown, notes, error, busy, open } = useSource();
  const look = useStored(wornLook);
  const [framing, setFraming] = useState<Framing>("signing");
  const [view, setView] = useState(USUAL_VIEW);
  const [leftHanded, setLeftHanded] = useState(false);
  const films = useMemo<FilmRequest[]>(
    () => (shown ? [{ clip: shown.clip, look, framing, view, leftHanded }] : []),
    [shown, look, framing, view, leftHanded],
  );
  return (
    <div class="play">
      <div class="stack play-sources">
        <Glosses open={open} />
        <Lexicon open={open} shown={shown} />
        <FileDrop open={open} />
      </div>
      <div class="card stack play-stage">
        <div class="row">
          <h2 class="wide play-title clipped" dir="auto">
            {shown?.name ?? "Nothing to play yet"}
          </h2>
          <span class="quiet" role="status">
            {busy && "Opening…"}
          </span>
          <button type="button" disabled={!shown} onClick={() => shown && edit(shown)}>
            Edit this sign
          </button>
        </div>
        <Alert text={error} />
        {shown && <Player films={films} notes={notes} pageKeys />}
      </div>
      <div class="stack play-settings">
        <section class="card stack">
          <h2>View</h2>
          <LookChooser value={look} onChange={(chosen) => wornLook.set(chosen)} />
          <Zoom value={framing} onChange={setFraming} />
          <ViewChoice value={view} onChange={setView} />
          <label class="row">
            <input
              type="checkbox"
              checked={leftHanded}
              onChange={(event) => setLeftHanded(event.currentTarget.checked)}
            />
            Mirror (swap the hands)
          </label>
        </section>
        {shown && films[0] && <Download film={films[0]} name={shown.name} />}
      </div>
    </div>
  );
}

function edit(sign: Loaded): void {
  openPlayed(sign);
  location.hash = "#edit";
}
