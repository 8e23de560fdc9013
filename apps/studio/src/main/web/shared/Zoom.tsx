import type { JSX } from "preact";
import type { Framing } from "../api";
import { toggles } from "./choices";

const FRAMINGS: [Framing, string][] = [
  ["signing", "Upper body"],
  ["hands", "Hands"],
  ["face", "Face"],
  ["full", "Whole body"],
];

export function Zoom({ value, onChange }: { value: Framing; onChange: (framing: Framing) => void }): JSX.Element {
  return (
    <fieldset class="row choices">
      <legend class="unseen">Zoom</legend>
      {toggles(FRAMINGS, value, onChange)}
    </fieldset>
  );
}
