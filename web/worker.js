// @ts-check
// Runs the app on a canvas, or writes one file.

import * as extras from "./extras_bg.js";
import { initSync, Page, write } from "./page_bg.js";

/** @type {Page} */
let page;
/** @type {OffscreenCanvasRenderingContext2D} */
let context;
/** @type {number[]} The size that the canvas takes with its next picture. */
let size = [];
let timer = 0;
let lastFrame = 0;
const FRAME = 16;
/** Frames begin with a message, since a timer that other timers have set waits at least 4 ms. */
const alarm = new MessageChannel();
alarm.port1.onmessage = frame;

/** @param {Uint8ClampedArray} bytes @param {number} left @param {number} top @param {number} width */
function put(bytes, left, top, width) {
  const { canvas } = context;
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  context.putImageData(new ImageData(bytes, width), left, top);
}

let hasExtras = false;
/** Text is measured at every event, so a failure is told once, and again for each file. */
let hasComplained = false;

/** Fetches the second module at first need. The app cannot await, so this worker waits.
 * @template T @param {() => T} use @returns {T | undefined} */
function withExtras(use) {
  try {
    if (!hasExtras) {
      const request = new XMLHttpRequest();
      request.open("GET", "extras_bg.wasm", false);
      request.responseType = "arraybuffer";
      request.send();
      extras.initSync({ module: request.response });
      hasExtras = true;
    }
  } catch {
    if (!hasComplained) postMessage({ complaint: "Files, and letters beyond Latin, need a connection the first time" });
    hasComplained = true;
    return undefined;
  }
  return use();
}

Object.assign(self, { wholeFont: (/** @type {boolean} */ isBold) => withExtras(() => extras.font(isBold)) });

/** @param {File} file */
async function open(file) {
  const bytes = new Uint8Array(await file.slice(0, 2 ** 28).arrayBuffer());
  hasComplained = false;
  withExtras(() => page.open(file.name, extras.read(file.name, bytes)));
}

function frame() {
  lastFrame = performance.now();
  page.tick(lastFrame);
  page.draw(put);
  page.work();
  report();
}

/** Passes the orders on, and sleeps until the app is due. */
function report() {
  postMessage({ orders: page.orders(), text: page.text() });
  clearTimeout(timer);
  const due = page.deadline();
  if (due === undefined) return;
  const wait = Math.max(due, lastFrame + FRAME) - performance.now();
  timer = setTimeout(() => alarm.port2.postMessage(null), wait);
}

onmessage = async ({ data }) => {
  try {
    if (data.module) initSync({ module: data.module });
    if (data.request) return postMessage({ bytes: write(data.name, data.request) });
    if (data.start) {
      page = new Page(data.start);
      context = data.canvas.getContext("2d", { alpha: false });
      return;
    }
    if (data.file) await open(data.file);
    if (data.id) page.answer(data.id, data.failure);
    if (data.input) {
      size = JSON.parse(data.input).size ?? size;
      page.send(data.input, performance.now());
    }
    report();
  } catch (cause) {
    postMessage({ failure: cause instanceof Error ? cause.message : String(cause) });
  }
};
