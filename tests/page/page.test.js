// @ts-check
// The page in a real Chromium, with a mouse and with touch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { browser, close, downloaded, home, isomaze, served, shows, visit } from "./visit.js";

after(close);

const DESK = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const MAZE = "seed=7&theme=clay&cells=8";

/** The mean difference of two PNG files, by the browser's decoder.
 * @param {import("playwright-core").Page} page @param {string[]} paths @returns {Promise<number>} */
const difference = (page, paths) =>
  page.evaluate(async (files) => {
    const [one, other] = await Promise.all(files.map(async (file) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (it) => it.charCodeAt(0))]));
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(picture.width, picture.height).getContext("2d"));
      context.drawImage(picture, 0, 0);
      return context.getImageData(0, 0, picture.width, picture.height).data;
    }));
    return one.reduce((sum, it, index) => sum + Math.abs(it - other[index]), 0) / (0.75 * one.length);
  }, paths.map((path) => readFileSync(path, "base64")));

test("a picture goes to the desktop and back, and its address shares it", async () => {
  const context = await browser.newContext(DESK);
  context.on("request", (request) => assert.ok(request.url().startsWith(home), request.url()));
  const page = await visit(context, MAZE);
  await page.mouse.click(640, 400);
  await page.waitForURL(/mark=/);
  const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
  assert.match(isomaze("info", saved), /--seed 7 .*--mark /s);
  isomaze("render", saved, "-o", `${saved}-again.png`);
  assert.ok((await difference(page, [saved, `${saved}-again.png`])) < 1);

  const friend = await visit(await browser.newContext(DESK), new URL(page.url()).hash.slice(1));
  await friend.mouse.move(640, 400);
  await shows(friend, "marked");

  isomaze("render", "--seed", "99", "--size", "640x400", "-o", `${saved}-desk.png`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
  await chooser.setFiles(`${saved}-desk.png`);
  await page.waitForURL(/seed=99/);
});

test("unsaved work is offered again after a reload, offline too", async () => {
  const context = await browser.newContext(DESK);
  const page = await visit(context, MAZE);
  await page.mouse.click(640, 400);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("work/")));
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await context.setOffline(true);
  await page.reload();
  await shows(page, "Restore");
});

test("the page says so when storage is refused", async () => {
  const context = await browser.newContext(DESK);
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => { throw new Error("full"); };
  });
  const page = await visit(context, MAZE);
  await page.mouse.click(640, 400);
  await shows(page, "refuses");
});

test("a bad address gets a message, in which its text stays text", async () => {
  const page = await visit(await browser.newContext(DESK), "theme=<b>x</b>");
  await shows(page, "<b>x</b>");
  assert.equal(await page.locator("b").count(), 0);
});

test("a background moves, unless the user wishes for less motion", async () => {
  for (const [reducedMotion, moves] of /** @type {const} */ ([["no-preference", true], ["reduce", false]])) {
    const context = await browser.newContext({ viewport: { width: 480, height: 300 }, reducedMotion });
    const page = await visit(context, "seed=3&theme=canals&no-hud&motion=life");
    // The address is written again once the light has settled.
    await page.waitForURL(/#.*algorithm=/);
    await page.waitForTimeout(2000);
    const first = await page.screenshot();
    await page.waitForTimeout(2000);
    assert.equal(!first.equals(await page.screenshot()), moves, reducedMotion);
    await context.close();
  }
});

test("on a phone a tap marks, and what is saved has the screen's size", async () => {
  const page = await visit(await browser.newContext(PHONE), MAZE);
  await page.touchscreen.tap(195, 420);
  await page.waitForURL(/mark=/);
  const header = readFileSync(await downloaded(page, () => page.keyboard.press("Control+s")));
  assert.deepEqual([header.readUInt32BE(16), header.readUInt32BE(20)], [1170, 2532]);
});

test("a visit fetches at most 2.5 MB, and the rest once a word needs it", async () => {
  const context = await browser.newContext(DESK);
  served.clear();
  const page = await visit(context, "seed=7");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await downloaded(page, () => page.keyboard.press("Control+s"));
  const bytes = [...served.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(bytes <= 2.5e6, `${bytes} bytes`);
  await page.close();

  for (const [text, needsAll] of /** @type {const} */ ([["Tävy", false], ["Λαβύρ", true]])) {
    const page = await visit(context, `seed=7&theme=dusk&size=640x400&text=${text}`);
    const saved = await downloaded(page, () => page.keyboard.press("Control+s"));
    assert.equal(served.has("extras_bg.wasm"), needsAll);
    isomaze("render", saved, "-o", `${saved}-again.png`);
    assert.ok((await difference(page, [saved, `${saved}-again.png`])) < 0.1, text);
  }
  await context.close();
});

test("files come in by a drop and by a paste", async () => {
  const page = await visit(await browser.newContext(DESK), MAZE);
  for (const type of ["drop", "paste"]) {
    await page.evaluate((type) => {
      const data = new DataTransfer();
      data.items.add(new File(["#####\n#S G#\n#####\n"], `${type}.txt`));
      dispatchEvent(type === "drop" ? new DragEvent(type, { dataTransfer: data }) : new ClipboardEvent(type, { clipboardData: data }));
    }, type);
    await shows(page, `Opened ${type}.txt`);
  }
});

test("a second tab leaves the first one's work alone, and offers it once that has closed", async () => {
  const context = await browser.newContext(DESK);
  const first = await visit(context, MAZE);
  await first.mouse.click(640, 400);
  await first.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("work/")));
  const second = await visit(context, MAZE);
  await second.waitForURL(/algorithm=/);
  assert.doesNotMatch(await second.locator("output").textContent() ?? "", /Restore/);
  await first.close();
  await second.reload();
  await shows(second, "Restore");
});

test("a pen draws", async () => {
  const page = await visit(await browser.newContext(DESK), MAZE);
  const browserTools = await page.context().newCDPSession(page);
  for (const [type, x] of /** @type {const} */ ([["mousePressed", 560], ["mouseMoved", 720], ["mouseReleased", 720]])) {
    await browserTools.send("Input.dispatchMouseEvent", { type, x, y: 400, button: "left", pointerType: "pen" });
  }
  await page.waitForURL(/mark=.*mark=/);
});

test("a hidden background rests", async () => {
  const context = await browser.newContext({ viewport: { width: 480, height: 300 } });
  const page = await visit(context, "seed=3&theme=canals&no-hud&motion=life");
  await page.waitForURL(/#.*algorithm=/);
  // A browser without a screen never hides a page.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForTimeout(3000);
  const first = await page.screenshot();
  await page.waitForTimeout(1500);
  assert.ok(first.equals(await page.screenshot()));
  await context.close();
});
