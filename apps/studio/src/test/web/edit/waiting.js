import assert from "node:assert/strict";
import { secondTab, whileCut } from "../tabs.js";
import { at, draftOf, editorOn } from "./editor.js";

const nod = draftOf([{ t: 0.4, values: { h_pitch: 0.2 } }]);

/** Changes wait for a server that is out of reach. */
export async function waiting(t, studio) {
  // A cut request logs an error, which would fail the first tab.
  const page = await secondTab(t, studio.page);
  const editor = editorOn({ ...studio, page });
  const { click, button, slider } = editor;
  const kept = (changes) => page.getByRole("alert").getByText(`Your last ${changes} kept in this browser`).waitFor();

  await t.test("they outlive a reload, and then give the sign that they would have given at once", async () => {
    async function edit(settled) {
      const steps = [
        () => click("Inward", "Fingers point"),
        () => click("To the body", "Palm faces"),
        () => button("Move the right hand").press("Shift+ArrowUp"),
        () => slider("Time").fill("1"),
        // The first makes a new pose, so the second must leave the earlier pose alone.
        () => click("fist", "Handshape"),
        () => click("Down", "Palm faces"),
        () => click("flat", "Handshape"),
        () => click("Undo"),
      ];
      for (const step of steps) {
        await step();
        await settled?.();
      }
    }
    await editor.store({ "edit.draft": nod });
    await edit(editor.drawn);
    const expected = await editor.clip();

    await editor.store({ "edit.draft": nod });
    await button("fist").waitFor();
    await whileCut(page, async () => {
      await edit();
      await editor.save("PATIENT");
      await page.getByText("Not saved.").waitFor();
      await kept("5 changes are");
      await page.reload();
      await kept("5 changes are");
    });
    assert.deepEqual(await editor.clip(), expected);
    assert.equal(await editor.gloss.inputValue(), "PATIENT");
    assert.equal(await page.getByRole("alert").count(), 0);
  });

  await t.test("they stay with their own sign, and one that is refused does not hold up the next", async () => {
    await editor.store({ "edit.draft": draftOf([{ t: 0.4, values: { h_yaw: 0.2, x_wag: 0.7 } }]) });
    await button("fist").waitFor();
    await whileCut(page, async () => {
      await click("fist", "Handshape");
      await click("Remove them");
      await kept("2 changes are");
      await click("New sign");
      await page.getByText("Unsaved drafts (1)").click();
    });
    assert.deepEqual((await editor.clip()).keys, []);
    await click("Open unnamed sign");
    await page.getByText("A change was not made").waitFor();
    assert.deepEqual(at(await editor.clip(), 0.4).values, { h_yaw: 0.2 });
  });
}
