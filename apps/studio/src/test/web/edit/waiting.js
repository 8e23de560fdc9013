import assert from "node:assert/strict";
import { secondTab, whileCut } from "../tabs.js";
import { at, draftOf, editorOn, near } from "./editor.js";

const nod = draftOf([{ t: 0.4, values: { h_pitch: 0.2 } }]);

/** Changes wait for a server that is out of reach. */
export async function waiting(t, studio) {
  await studio.page.evaluate((sign) => {
    localStorage.clear();
    localStorage.setItem("mudra.edit.draft", JSON.stringify(sign));
  }, nod);
  // A cut request logs an error, which would fail the first tab.
  const page = await secondTab(t, studio.page);
  const editor = editorOn({ ...studio, page });
  const { click, button, slider } = editor;
  const kept = (changes) => page.getByRole("alert").getByText(`Your last ${changes} kept in this browser`).waitFor();

  await t.test("they outlive a reload, and are then made in order", async () => {
    await editor.drawn();
    await button("fist").waitFor();
    await whileCut(page, async () => {
      await click("Inward", "Fingers point");
      await click("To the body", "Palm faces");
      await slider("Time").fill("1");
      // The first makes a new pose, so the second must leave the earlier pose alone.
      await click("fist", "Handshape");
      await click("Down", "Palm faces");
      await click("flat", "Handshape");
      await click("Undo");
      await editor.save("PATIENT");
      await page.getByText("Not saved.").waitFor();
      await kept("4 changes are");
      await page.reload();
      await kept("4 changes are");
    });
    const clip = await editor.clip();
    const [first, second] = [at(clip, 0.4).values, at(clip, 1).values];
    // Fingers in and palm to the body is a half turn about (1, -1, 0).
    near(first.w_qx_r * first.w_qy_r, -0.5, 1e-5);
    near(Math.abs(second.w_qz_r), 0.5, 1e-5);
    assert.deepEqual([first.h_pitch, second.g_index_curl_r], [0.2, 1]);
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

  await t.test("they outlive a reload that comes before the page has found the server silent", async () => {
    await editor.store({ "edit.draft": nod });
    await button("fist").waitFor();
    // No long wait ends before the reload, however slowly the test runs.
    await page.evaluate(() => {
      const later = setTimeout;
      globalThis.setTimeout = (act, ms) => (ms >= 1000 ? 0 : later(act, ms));
    });
    let isSilent = true;
    await page.route("**/api/edit", (route) => isSilent || route.continue());
    await click("Down", "Palm faces");
    await page.keyboard.press("Control+z");
    await click("fist", "Handshape");
    await click("Expression");
    await slider("Joy").fill("0.5");
    await slider("Joy").fill("1");
    await editor.gloss.fill("HASTY");
    isSilent = false;
    await page.reload();
    const { values, affect } = at(await editor.clip(), 0.4);
    assert.deepEqual([values.h_pitch, values.g_index_curl_r, values.w_qz_r], [0.2, 1, undefined]);
    assert.deepEqual([affect, await editor.gloss.inputValue()], [{ joy: 1 }, "HASTY"]);
  });
}
