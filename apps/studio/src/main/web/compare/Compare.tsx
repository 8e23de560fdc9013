import { Alert } from "../shared/Alert";
import "./compare.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { api, type FilmRequest, type Framing, type LookChoice } from "../api";
import { useAnswer, useParadigms } from "../shared/answer";
import { toggles } from "../shared/choices";
import { LookChooser } from "../shared/LookChooser";
import { Player } from "../shared/Player";
import { wornLook } from "../shared/session";
import { useSource } from "../shared/source";
import { useStored } from "../shared/stored";
import { Zoom } from "../shared/Zoom";
import { ParadigmChooser } from "./ParadigmChooser";
import { WristGaps } from "./WristGaps";

/** Two pictures share the page and the server's time. */
const SIZE = 540;
const SUBJECTS: [boolean, string][] = [
  [false, "Two paradigms"],
  [true, "Two bodies"],
];

const nameOf = (look: LookChoice): string => (typeof look === "string" ? look : `Own look on ${look.body ?? "signer"}`);

export function Compare(): JSX.Element {
  const { shown, error } = useSource();
  const look = useStored(wornLook);
  const paradigms = useParadigms();
  const wardrobe = useAnswer(api.wardrobe, null).value;
  const standard = useAnswer(() => api.registry(), null).value?.paradigm;
  const [ofBodies, setOfBodies] = useState(false);
  const [framing, setFraming] = useState<Framing>("signing");
  const [chosen, setChosen] = useState<{ first?: string; second?: string; otherLook?: LookChoice }>({});

  const first = chosen.first ?? shown?.clip.paradigm ?? standard;
  // Settled once, so that a plugin that arrives does not change what is on show.
  const firstOther = useMemo(
    () => paradigms.find((it) => it.ready && it.id !== first)?.id,
    [paradigms.length > 0 && first !== undefined],
  );
  const second = chosen.second ?? firstOther ?? first;
  const otherBody = useMemo(() => wardrobe?.find((it) => it.slot === "body" && it.id !== look)?.id, [wardrobe]);
  const otherLook = chosen.otherLook ?? otherBody ?? look;
  const revision = JSON.stringify(paradigms.filter((it) => it.id === first || it.id === second));

  const films = useMemo<FilmRequest[]>(() => {
    if (!shown || !first || paradigms.length === 0) {
      return [];
    }
    const film = { clip: shown.clip, look, framing, size: SIZE };
    return ofBodies ? [film, { ...film, look: otherLook }] : [first, second].map((paradigm) => ({ ...film, paradigm }));
  }, [shown, look, otherLook, framing, ofBodies, first, second, paradigms.length > 0]);
  const labels = ofBodies ? [look, otherLook].map(nameOf) : [first, second].map((id) => `Paradigm ${id}`);

  return (
    <div class="compare">
      <section class="card stack">
        <h2>Compare</h2>
        <fieldset class="row choices">
          <legend class="unseen">What to compare</legend>
          {toggles(SUBJECTS, ofBodies, setOfBodies)}
        </fieldset>
        <span class="quiet">
          {ofBodies
            ? "The same sign, fitted to each body."
            : "A paradigm is the set of rules that turns a sign's numbers into a pose."}
        </span>
        <LookChooser label={ofBodies ? "First signer" : "Signer"} value={look} onChange={(it) => wornLook.set(it)} />
        {ofBodies && (
          <LookChooser
            label="Second signer"
            value={otherLook}
            onChange={(it) => setChosen({ ...chosen, otherLook: it })}
          />
        )}
        {!ofBodies && first && second && films[0] && (
          <>
            <ParadigmChooser
              label="First paradigm"
              paradigms={paradigms}
              value={first}
              onChange={(id) => setChosen({ ...chosen, first: id })}
            />
            <ParadigmChooser
              label="Second paradigm"
              paradigms={paradigms}
              value={second}
              onChange={(id) => setChosen({ ...chosen, second: id })}
            />
            <WristGaps film={films[0]} paradigms={[first, second]} revision={revision} />
          </>
        )}
      </section>
      <div class="card stack">
        <div class="row">
          <h2 class="clipped" dir="auto">
            {shown?.name ?? "Nothing to compare yet"}
          </h2>
          <a href="#play">Choose another sign</a>
          <Zoom value={framing} onChange={setFraming} />
        </div>
        <Alert text={error} />
        {films.length > 0 && <Player films={films} labels={labels} revision={revision} pageKeys />}
      </div>
    </div>
  );
}
