import type { JSX } from "preact";
import type { Look, Outfit } from "../api";
import { type Pair, paint } from "./look";
import { titleOf } from "./slots";
import { shadowOf, swatchesFor } from "./swatches";
import { change, endGesture } from "./worn";

/** A file may also hold `red` or `#F00`, which the server spells out. */
const PICKABLE = /^#[0-9a-f]{6}/i;

/** Offers those of the named pairs that something worn takes. */
export function Colors({ names, look, outfit }: { names: string[]; look: Look; outfit?: Outfit }): JSX.Element {
  return (
    <>
      {names.map((name) => {
        const drawn = outfit?.colors[name];
        const chosen = look.colors?.[name];
        const pair = chosen?.every((color) => PICKABLE.test(color)) ? chosen : drawn;
        return drawn && pair && <ColorPair key={name} name={name} pair={pair} isChosen={chosen !== undefined} />;
      })}
    </>
  );
}

function ColorPair({ name, pair, isChosen }: { name: string; pair: Pair; isChosen: boolean }): JSX.Element {
  const [base, shadow] = pair;
  const set = (to?: Pair, gesture?: string): void => change((look) => paint(look, name, to), gesture);
  const picker = (title: string, value: string, pairOf: (color: string) => Pair): JSX.Element => (
    <label class="row">
      <input
        type="color"
        value={value.slice(0, 7).toLowerCase()}
        onInput={(event) => set(pairOf(event.currentTarget.value.toUpperCase()), `${name} ${title}`)}
        onChange={endGesture}
      />
      {title}
    </label>
  );
  return (
    <fieldset class="dress-colors">
      <legend>{titleOf(name.replace(/^(brow|eye|shoe|wing)s$/, "$1"))} colour</legend>
      <div class="row">
        {swatchesFor(name).map(([title, swatch]) => (
          <button
            key={title}
            type="button"
            class="dress-swatch"
            title={title}
            aria-label={title}
            aria-pressed={swatch[0] === base.toUpperCase()}
            style={{ "--base": swatch[0], "--shadow": swatch[1] }}
            onClick={() => set(swatch)}
          />
        ))}
      </div>
      <div class="row dress-pickers">
        {picker("Base", base, (color) => [color, shadowOf(color)])}
        {picker("Shadow", shadow, (color) => [base, color])}
        <button type="button" disabled={!isChosen} onClick={() => set()}>
          Reset
        </button>
      </div>
    </fieldset>
  );
}
