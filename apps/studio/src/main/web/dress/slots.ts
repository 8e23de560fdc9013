// How the wardrobe's slots are laid out on the screen.
import type { Framing, WardrobeEntry } from "../api";

export interface SlotTab {
  slot: string;
  title: string;
  framing: Framing;
  /** The colour pairs to offer beside it, if something worn takes them. */
  colors: string[];
}

export type Section = "Start" | "Hair" | "Face" | "Clothes" | "Extras" | "Colours" | "Shape";
export const SECTIONS: Section[] = ["Start", "Hair", "Face", "Clothes", "Extras", "Colours", "Shape"];

const SLOT_TABS: Partial<Record<Section, SlotTab[]>> = {
  Hair: [
    { slot: "front-hair", title: "Front", framing: "face", colors: ["hair"] },
    { slot: "back-hair", title: "Back", framing: "signing", colors: ["hair", "hair-tie"] },
    { slot: "beard", title: "Beard", framing: "face", colors: ["hair"] },
  ],
  Face: [
    { slot: "eyes", title: "Eyes", framing: "face", colors: ["eyes"] },
    { slot: "brows", title: "Brows", framing: "face", colors: ["brows"] },
    { slot: "nose", title: "Nose", framing: "face", colors: ["skin"] },
    { slot: "mouth", title: "Mouth", framing: "face", colors: ["skin"] },
    { slot: "lines", title: "Lines", framing: "face", colors: ["skin"] },
  ],
  Clothes: [
    { slot: "top", title: "Top", framing: "signing", colors: ["top", "trim"] },
    { slot: "bottom", title: "Bottom", framing: "full", colors: ["bottom"] },
    { slot: "shoes", title: "Shoes", framing: "full", colors: ["shoes"] },
  ],
  Extras: [
    { slot: "glasses", title: "Glasses", framing: "face", colors: ["glasses"] },
    { slot: "hat", title: "Headwear", framing: "signing", colors: ["hat", "scarf"] },
    { slot: "ear-device", title: "Hearing", framing: "face", colors: ["device"] },
    { slot: "back", title: "Wings", framing: "full", colors: ["wings"] },
  ],
};
const KNOWN = new Set(Object.values(SLOT_TABS).flatMap((slotTabs) => slotTabs.map((slotTab) => slotTab.slot)));

function slotTabOf(entry: WardrobeEntry): string {
  return entry.slots.find((slot) => KNOWN.has(slot)) ?? entry.slot;
}

export function itemsOn(slot: string, wardrobe: WardrobeEntry[]): WardrobeEntry[] {
  return wardrobe.filter((entry) => slotTabOf(entry) === slot);
}

/** Slots of any other name, such as a plugin's, go among the extras. */
export function slotTabsOf(section: Section, wardrobe: WardrobeEntry[]): SlotTab[] {
  const others = [...new Set(wardrobe.map(slotTabOf))]
    .filter((slot) => section === "Extras" && !KNOWN.has(slot) && slot !== "body" && slot !== "look")
    .map((slot): SlotTab => ({ slot, title: titleOf(slot), framing: "full", colors: [] }));
  return [...(SLOT_TABS[section] ?? []), ...others];
}

/** `front-hair-swept` in the slot `front-hair` is "Swept". */
export function titleOf(id: string, slot?: string): string {
  const words = (slot && id.startsWith(`${slot}-`) ? id.slice(slot.length + 1) : id).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
