import type { JSX } from "preact";
import { toggles } from "./choices";

export const USUAL_VIEW = "raised";

/** Left and right are the signer's own. */
const VIEWS: [string, string][] = [
  [USUAL_VIEW, "From above"],
  ["front", "Level"],
  ["right", "From the signer's right"],
  ["left", "From the signer's left"],
];

export function ViewChoice({ value, onChange }: { value: string; onChange: (view: string) => void }): JSX.Element {
  return (
    <fieldset class="row choices">
      <legend class="unseen">Seen from</legend>
      {toggles(VIEWS, value, onChange)}
    </fieldset>
  );
}
