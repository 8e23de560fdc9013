import type { JSX } from "preact";
import { toggles } from "../shared/choices";
import { useStored } from "../shared/stored";
import type { Scope as Choice } from "./model/changes";
import { scope, selection } from "./work";

const SCOPES: [Choice, string][] = [
  ["held", "While it holds"],
  ["pose", "This pose"],
  ["sign", "Whole sign"],
];

/** Chooses for how long an edit applies. */
export function Scope(): JSX.Element {
  const chosen = useStored(scope);
  const isSelected = useStored(selection) !== null;
  function choose(next: Choice): void {
    selection.set(null);
    scope.set(next);
  }
  return (
    <fieldset class="edit-choices row">
      <legend>Change</legend>
      {toggles(SCOPES, isSelected ? undefined : chosen, choose)}
      {isSelected && toggles([[true, "The selection"]], true, () => choose(chosen))}
    </fieldset>
  );
}
