import assert from "node:assert/strict";
import { LAPTOP } from "../harness.js";
import { secondTab, whileCut } from "../tabs.js";
import { at, draftOf, editorOn } from "./editor.js";

const nod = (gloss, pitch) => ({ ...draftOf([{ t: 0.4, values: { h_pitch: pitch } }]), gloss });

/** No work is lost. */
export async function keeping(t, studio) {
  const { page } = studio;
  const editor = editorOn(studio);
  const { click, button, slider } = editor;
  const drafts = (count, tab = page) => tab.getByText(`Unsaved drafts (${count})`);

  await t.test("two tabs keep their own signs, and a closed tab's stays among the drafts", async (each) => {
    await editor.store({});
    await editor.gloss.fill("FIRST");
    await click("fist", "Handshape");
    const first = await editor.clip();
    const tab = await secondTab(each, page);
    const other = editorOn({ ...studio, page: tab });
    await other.click("New sign");
    await other.drawn();
    await other.gloss.fill("SECOND");
    await whileCut(tab, async () => {
      await other.click("Up", "Palm faces");
      await tab.getByText("Your last change is kept").waitFor();
    });
    await tab.getByText("does not answer").waitFor({ state: "detached" });
    await other.button("Right palm pose at 0.40 s").waitFor();
    const second = await other.clip();
    await tab.close();

    await page.reload();
    assert.deepEqual([await editor.clip(), await editor.gloss.inputValue()], [first, "FIRST"]);
    await drafts(1).click();
    await click("Open SECOND");
    assert.deepEqual(await editor.clip(), second);
  });

  await t.test("a discarded draft can be restored, even after a reload", async () => {
    await drafts(1).click();
    await page.setViewportSize({ width: 390, height: 740 });
    const [undo, redo, list, gloss] = await Promise.all(
      [button("Undo"), button("Redo"), page.locator(".unsaved .card"), editor.gloss].map((it) => it.boundingBox()),
    );
    await page.setViewportSize(LAPTOP);
    assert.equal(redo.y, undo.y);
    assert.ok(list.y + list.height <= gloss.y, "the drafts cover the gloss");
    await button("Discard FIRST").dblclick();
    await page.reload();
    await drafts(0).click();
    await click("Restore FIRST");
    await click("Open FIRST");
    await button("Right fingers pose at 0.40 s").waitFor();
  });

  await t.test("New sign keeps the steps to redo", async () => {
    await click("Up", "Palm faces");
    const turned = await editor.clip();
    for (const name of ["Undo", "New sign", "Undo", "Redo"]) {
      await click(name);
    }
    await button("Right palm pose at 0.40 s").waitFor();
    assert.deepEqual(await editor.clip(), turned);
  });

  await t.test("what release 1.0.0 stored opens whole", async () => {
    const keys = [
      {
        t: 0.4,
        ease: "linear",
        values: { a_hand_x_r: 0.1, a_hand_y_r: 0.2, a_hand_z_r: 0.3, a_hand_x_l: 0, a_hand_y_l: 0, a_hand_z_l: 0.5 },
        anchor: { r: { point: "chin", weight: 0.5 } },
        contact: [{ mover: "palm_l", target: "chest_l", offset: [0, 0.25, 0] }],
        viseme: { viseme_PP: 0.5 },
        affect: { joy: 0.5 },
        eye_lookat: "up",
      },
    ];
    const old = { gloss: "OLD", clip: { format: "mudra-clip/1", keys } };
    await editor.store({
      "edit.draft": old,
      "edit.history": { past: [nod("OLD", 0.1)], future: [] },
      "edit.aside": [nod("ONE", 0.2), nod("TWO", 0.3)],
      "edit.saved": "",
    });
    assert.deepEqual(await editor.clip(), old.clip);
    await click("fist", "Handshape");
    const { values, ...conditions } = keys[0];
    const edited = (await editor.clip()).keys.find((key) => key.ease === "linear");
    assert.deepEqual({ ...edited, values: undefined }, { ...conditions, values: undefined });
    assert.deepEqual({ ...edited.values, ...values }, edited.values);
    await click("Undo");
    await click("Undo");
    await button("Head pose at 0.40 s").waitFor();
    await page.reload();
    await drafts(2).click();
    await click("Open TWO");
    assert.deepEqual(await editor.clip(), nod("TWO", 0.3).clip);
  });

  await t.test("what the paradigm lacks is not lost unasked", async () => {
    const lacking = draftOf([{ t: 0.4, values: { h_yaw: 0.2, x_wag: 0.7 }, affect: { awe: 0.25 } }]);
    await editor.store({ "edit.draft": lacking });
    await page.getByText("lacks movements that the sign uses: wag, awe").waitFor();
    await click("fist", "Handshape");
    await page.getByText("A change was not made").waitFor();
    assert.deepEqual(await editor.clip(), lacking.clip);
    await click("Remove them");
    await button("Remove them").waitFor({ state: "detached" });
    assert.deepEqual(at(await editor.clip(), 0.4).values, { h_yaw: 0.2 });
  });

  await t.test("edits are made in their order while the server is slow", async () => {
    await editor.store({ "edit.draft": draftOf([{ t: 1, ease: "linear", values: { h_yaw: 0.8, h_roll: -0.4 } }]) });
    let answer;
    const allowed = new Promise((resolve) => {
      answer = resolve;
    });
    await page.route("**/api/edit", (route) => allowed.then(() => route.continue()));
    await click("This pose", "Change");
    await slider("Time").fill("0.25");
    await click("Sliders");
    await button("Head", page.getByRole("region", { name: "Pose" })).click();
    await slider("Nod").fill("0.5");
    await slider("Time").fill("0.5");
    await slider("Nod").fill("-0.5");
    await click("Expression");
    await slider("Joy").fill("1");
    await page.keyboard.press("Control+z");
    await editor.save("UNHURRIED");
    answer();

    const clip = await editor.saved("UNHURRIED");
    assert.deepEqual(at(clip, 0.25).values, { h_yaw: 0.2, h_pitch: 0.5, h_roll: -0.1 });
    assert.deepEqual(at(clip, 0.5).values, { h_yaw: 0.4, h_pitch: -0.5, h_roll: -0.2 });
    assert.equal(at(clip, 0.5).affect, undefined);
    await page.unroute("**/api/edit");
  });
}
