import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, type LookChoice } from "../api";
import { Alert } from "./Alert";
import { messageOf, useAnswer } from "./answer";
import { options } from "./choices";

const SAVED = "saved:";
const OWN = "own:";

interface Props {
  value: LookChoice;
  onChange: (look: LookChoice) => void;
  label?: string;
}

/** Picks a ready look, a plain body or a saved look. A look that was given in full stays on the list. */
export function LookChooser({ value, onChange, label = "Signer" }: Props): JSX.Element {
  const wardrobe = useAnswer(api.wardrobe, null);
  const savedNames = useAnswer(api.savedLooks, null);
  const [opened, setOpened] = useState<{ option: string; look: LookChoice }>();
  const [own, setOwn] = useState<LookChoice>();
  const [error, setError] = useState<string>();
  const selected = typeof value === "string" ? value : opened?.look === value ? opened.option : OWN;
  const inSlot = (slot: string): string[] => (wardrobe.value ?? []).filter((it) => it.slot === slot).map((it) => it.id);
  const groups = [
    { title: "Ready looks", prefix: "", names: inSlot("look") },
    { title: "Bodies", prefix: "", names: inSlot("body").filter((id) => !inSlot("look").includes(id)) },
    { title: "Saved looks", prefix: SAVED, names: savedNames.value ?? [] },
  ].filter((group) => group.names.length > 0);

  async function choose(option: string): Promise<void> {
    setError(undefined);
    if (selected === OWN) {
      setOwn(value);
    }
    if (option.startsWith(SAVED)) {
      const look = await api.look(option.slice(SAVED.length));
      setOpened({ option, look });
      onChange(look);
    } else {
      onChange(option === OWN ? (own ?? value) : option);
    }
  }

  const problem = error ?? wardrobe.error ?? savedNames.error;
  return (
    <div class="row">
      <label class="row">
        {label}
        <select
          aria-label={label}
          value={selected}
          onChange={(event) => choose(event.currentTarget.value).catch((cause) => setError(messageOf(cause)))}
        >
          {(selected === OWN || own) && <option value={OWN}>Your own look</option>}
          {groups.map((group) => (
            <optgroup key={group.title} label={group.title}>
              {options(group.names.map((name) => [group.prefix + name, name]))}
            </optgroup>
          ))}
        </select>
      </label>
      <Alert text={problem} />
    </div>
  );
}
