// The studio in real Chromium:
//
//   test("it plays", async (t) => {
//     const { page, signs } = await openStudio(t, { hash: "#play" });
//     await checkAccess(page);
//   });
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

export { root, startServer } from "./server.js";

export const LAPTOP = { width: 1366, height: 768 };
export const TABLET = { width: 820, height: 1180 };

const PATIENCE_MS = 60_000;
const FLAGS = [
  "--no-sandbox",
  "--disable-gpu",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
];

/**
 * Starts a server and opens its page, and stops both when the test ends. The test then fails if the page logged an
 * error or asked another origin for anything. `refusals` lists the HTTP statuses that the test brings about on purpose.
 * `autoplay: false` opens each clip paused, which saves time where nothing looks at it. `flags` go to Chromium.
 * The other options, and the rest of the result, are those of `startServer`.
 */
export async function openStudio(
  t,
  { hash = "", viewport = LAPTOP, colorScheme, autoplay = true, refusals = [], flags, ...options } = {},
) {
  const [started, launched] = await Promise.allSettled([startServer(options), launchBrowser(flags)]);
  const [server, browser] = [started.value, launched.value];
  const faults = [];
  t.after(async () => {
    await browser?.close();
    await server?.stop();
    assert.deepEqual(faults, [], `${faults.join("\n")}\n${server?.log()}`);
  });
  assert.ifError(started.reason ?? launched.reason);

  const page = await (
    await browser.newContext({ viewport, colorScheme, reducedMotion: autoplay ? "no-preference" : "reduce" })
  ).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  // The page answers 429 and 503 by trying again.
  const foreseen = [429, 503, ...refusals].map((status) => `responded with a status of ${status}`);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" && !foreseen.some((words) => message.text().includes(words))) {
      faults.push(`${message.text()} (${message.location().url})`);
    }
  });
  page.on("request", (request) => {
    const asked = new URL(request.url());
    if (asked.protocol !== "data:" && asked.origin !== new URL(server.url).origin) {
      faults.push(`The page asked for ${asked}`);
    }
  });
  await page.goto(server.url + hash);
  return { ...server, page };
}

/** Fails if axe-core finds a serious or critical problem in what the page now shows. */
export async function checkAccess(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  assert.deepEqual(serious, []);
}

export function launchBrowser(flags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...flags] });
}

function findChromium() {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, process.env.MUDRA_TEST_BROWSER ?? "chromium"))
    .find(existsSync);
}
