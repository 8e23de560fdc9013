import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { at, editorOn } from "./editor.js";

/** A contact that has been begun is never passed over in silence. */
export async function touching(t, studio) {
  const { page } = studio;
  const editor = editorOn(studio);
  const { click } = editor;
  const choose = (list, label) => page.getByLabel(list).selectOption({ label });
  await click("New sign");
  await editor.drawn();

  await t.test("Save asks for a missing point, and makes a contact that has both", async () => {
    await click("Make a contact");
    await editor.pick("index_tip_r");
    await editor.save("PONDER");
    await page.getByText("Not saved. Pick what the right index finger tip touches").waitFor();
    assert.ok(!(await readdir(studio.signs)).some((name) => /ponder/i.test(name)));
    await choose("What it touches", "Chin");
    await page.reload();
    await click("Save");
    assert.deepEqual(at(await editor.saved("PONDER"), 0.4).contact, [{ mover: "index_tip_r", target: "chin" }]);
    await page.getByText("The right index finger tip touches the chin.").waitFor();
  });

  await t.test("a contact that is cancelled is left out", async () => {
    await click("Make a contact");
    await choose("What it touches", "Forehead");
    await editor.save("MUSE");
    await page.getByText("Not saved. Pick the part of a hand that touches the forehead").waitFor();
    await click("Cancel the contact");
    await click("Save");
    assert.deepEqual(at(await editor.saved("MUSE"), 0.4).contact, [{ mover: "index_tip_r", target: "chin" }]);
  });

  await t.test("opening another sign says that a contact was not made", async () => {
    const told = page.getByRole("alert").getByText("The contact that you began in the other sign was not made.");
    await click("Make a contact");
    await choose("What it touches", "Forehead");
    await click("Preview");
    await click("New sign");
    await told.waitFor();
    await click("Pose");
    await click("Make a contact");
    await choose("What it touches", "Chin");
    await click("Undo");
    await page.getByText("The right index finger tip touches the chin.").waitFor();
    await told.waitFor();
    await click("Make a contact");
    await click("New sign");
    await told.waitFor({ state: "detached" });
  });
}
