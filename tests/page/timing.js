// @ts-check
// Prints the page's figures for the benchmark, as one line of JSON for each visit.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { browser, close, downloaded, isomaze, load, preludes } from "./visit.js";

/** Longer than any pause between two pictures while the light settles. */
const REST = 4000;
/** A new browser profile keeps both cores busy for a while. */
const STARTING = 1500;
const TELL_OF_PICTURES = `{
  const [{ prototype }, channel] = [OffscreenCanvasRenderingContext2D, new BroadcastChannel("pictures")];
  const put = prototype.putImageData;
  prototype.putImageData = function (...given) {
    put.apply(this, given);
    channel.postMessage(performance.timeOrigin + performance.now());
  };
}`;

/** Runs in the page, before its own scripts. */
function watch() {
  const seen = { pictures: /** @type {number[]} */ ([]), gap: 0, channel: new BroadcastChannel("pictures") };
  seen.channel.onmessage = ({ data }) => seen.pictures.push(data - performance.timeOrigin);
  let last = performance.now();
  setInterval(() => ([seen.gap, last] = [Math.max(seen.gap, performance.now() - last), performance.now()]), 5);
  Object.assign(self, { seen });
}

/** The milliseconds in which the desktop program saves the same picture on one core. */
function timeNative() {
  const [folder, start] = [mkdtempSync(join(tmpdir(), "isomaze-")), performance.now()];
  isomaze("render", "--seed", "7", "--size", "1280x800", "-o", join(folder, "picture.png"));
  const time = performance.now() - start;
  rmSync(folder, { recursive: true });
  return time;
}

process.env.RAYON_NUM_THREADS = "1";
preludes.set("worker.js", TELL_OF_PICTURES);
for (let round = 0; round < 9; round++) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block", bypassCSP: true });
  await context.addInitScript(watch);
  const page = await context.newPage();
  await page.waitForTimeout(STARTING);
  await load(page, "seed=7");
  await page.waitForFunction(`performance.now() - seen.pictures.at(-1) > ${REST}`, undefined, { polling: REST / 2 });
  /** @type {number[]} */
  const [fetched, first, last] = await page.evaluate(`[
    performance.getEntriesByType("resource").find(({ name }) => name.endsWith("page_bg.wasm")).responseEnd,
    seen.pictures[0],
    seen.pictures.at(-1),
  ]`);
  const native = timeNative();
  await downloaded(page, () => page.keyboard.press("Control+s"));
  const gap = await page.evaluate("seen.gap");
  console.log(JSON.stringify({ first_picture_ms: first - fetched, settling_ms: last - first, native_ms: native, longest_gap_ms: gap }));
  await context.close();
}
await close();
