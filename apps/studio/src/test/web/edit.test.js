import { test } from "node:test";
import { changing } from "./edit/changing.js";
import { keeping } from "./edit/keeping.js";
import { making } from "./edit/making.js";
import { saving } from "./edit/saving.js";
import { touching } from "./edit/touching.js";
import { waiting } from "./edit/waiting.js";
import { openStudio } from "./harness.js";

test("Edit a sign", async (t) => {
  const studio = await openStudio(t, { hash: "#edit", autoplay: false, plugins: true, refusals: [404, 409, 422] });
  for (const suite of [making, changing, keeping, waiting, touching, saving]) {
    await t.test(suite.name, (each) => suite(each, studio));
  }
});
