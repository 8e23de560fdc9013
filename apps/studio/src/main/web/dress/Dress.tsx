import "./dress.css";
import type { JSX } from "preact";
import { api, type WardrobeEntry } from "../api";
import { Status } from "../shared/Alert";
import { useAnswer } from "../shared/answer";
import { wornLook } from "../shared/session";
import { useStored } from "../shared/stored";
import { LookEditor } from "./LookEditor";
import { DEFAULT_BODY } from "./look";
import { inFull, learn, wear } from "./worn";

const OPENING = "Opening the wardrobe…";

export function Dress(): JSX.Element {
  const wardrobe = useAnswer(api.wardrobe, null);
  return (
    <>
      <h2 class="unseen">Dress</h2>
      {wardrobe.value ? <Worn wardrobe={wardrobe.value} /> : <Status text={OPENING} error={wardrobe.error} />}
    </>
  );
}

function Worn({ wardrobe }: { wardrobe: WardrobeEntry[] }): JSX.Element {
  const choice = useStored(wornLook);
  const { error } = useAnswer(() => learn(choice, wardrobe), typeof choice === "string" && choice);
  const look = inFull(choice);
  if (look) {
    return <LookEditor choice={choice} look={look} wardrobe={wardrobe} />;
  }
  return (
    <>
      <Status text={OPENING} error={error} />
      {error && (
        <button type="button" onClick={() => wear(DEFAULT_BODY)}>
          Start from the plain look
        </button>
      )}
    </>
  );
}
