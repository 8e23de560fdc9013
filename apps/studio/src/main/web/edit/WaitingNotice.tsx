import type { JSX } from "preact";
import { useStored } from "../shared/stored";
import { holdUp } from "./waiting";
import { draft } from "./work";

function kept(count: number): string {
  return count === 1
    ? "Your last change is kept in this browser. It will be made and shown when the server answers."
    : `Your last ${count} changes are kept in this browser. They will be made in order and shown when the server answers.`;
}

/** Says why the picture does not follow the user's changes, and that they are not lost. */
export function WaitingNotice(): JSX.Element | null {
  const { waiting } = useStored(draft);
  const reason = useStored(holdUp);
  return waiting && reason ? (
    <p class="card edit-waiting" role="alert">
      {reason} {kept(waiting.length)}
    </p>
  ) : null;
}
