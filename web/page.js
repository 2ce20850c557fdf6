// @ts-check
// Lends the browser to the app, which runs in a worker so that the page is never held up.

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const field = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const notice = /** @type {HTMLElement} */ (document.querySelector("p"));
const captions = /** @type {HTMLElement} */ (document.querySelector("output"));
const PREFIX = "isomaze/";
const tab = String(Math.random()).slice(2);
const startWorker = () => new Worker("worker.js", { type: "module" });
const worker = startWorker();

/** @param {unknown} cause */
const fail = (cause) => {
  notice.textContent = `isomaze has stopped: ${cause}. Reload to go on; unsaved work is offered again.`;
  notice.hidden = false;
};
/** @param {object} input */
const send = (input) => worker.postMessage({ input: JSON.stringify(input) });
/** @param {number} id @param {unknown} [failure] */
const answer = (id, failure) => worker.postMessage({ id, failure: failure && String(failure) });
/** @param {unknown} cause */
const complain = (cause) => send({ type: "failed", text: String(cause) });
/** @param {File | undefined} file */
const open = (file) => file && worker.postMessage({ file });
/** @param {number[]} sides */
const pixels = (...sides) => sides.map((side) => Math.round(side * devicePixelRatio));
/** @param {any} event @param {string[]} names */
const fields = (event, ...names) =>
  Object.fromEntries(["type", "ctrlKey", "metaKey", "shiftKey", "altKey", ...names].map((it) => [it, event[it]]));

/** @param {string} name @param {object} request @returns {Promise<Blob>} */
const written = (name, request) =>
  new Promise((resolve, reject) => {
    const writer = startWorker();
    writer.onerror = (error) => reject(error.message);
    writer.onmessage = ({ data }) => {
      writer.terminate();
      data.failure ? reject(data.failure) : resolve(new Blob([data.bytes], { type: "application/octet-stream" }));
    };
    writer.postMessage({ module, name, request: JSON.stringify(request) });
  });

/** @type {Record<string, (order: any) => unknown>} */
const carryOut = {
  title: ({ text }) => (document.title = text),
  address: ({ text }) => location.hash.slice(1) !== text && history.replaceState(null, "", `#${text}`),
  typing: ({ on }) => (on ? field.focus() : field.blur()),
  copytext: ({ text }) => navigator.clipboard.writeText(text),
  copyaddress: ({ text }) => navigator.clipboard.writeText(new URL(`#${text}`, location.href).href),
  fullscreen: () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen()),
  open: () => {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.onchange = () => open(chooser.files?.[0]);
    chooser.click();
  },
  store: ({ key, text }) => (text === null ? localStorage.removeItem(PREFIX + key) : localStorage.setItem(PREFIX + key, text)),
  write: async ({ name, request, copies }) => {
    const file = written(name, request);
    if (copies) {
      const picture = file.then((it) => it.slice(0, it.size, "image/png"));
      return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    }
    const href = URL.createObjectURL(await file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

/** All that is stored, but for the work of open tabs. Each of those holds a lock. */
async function stored() {
  navigator.locks?.request(`${PREFIX}work/${tab}/`, () => new Promise(() => {}));
  const taken = (await navigator.locks?.query())?.held?.map((lock) => lock.name ?? "") ?? [];
  const isFree = (/** @type {string} */ key) => key.startsWith(PREFIX) && !taken.some((it) => it.startsWith(PREFIX) && key.startsWith(it));
  return Object.fromEntries(Object.entries(localStorage).filter(([key]) => isFree(key)).map(([key, text]) => [key.slice(PREFIX.length), text]));
}

worker.onerror = (error) => fail(error.message);
worker.onmessage = ({ data: { orders, text, failure, complaint } }) => {
  if (failure) return fail(failure);
  if (complaint) return complain(complaint);
  notice.hidden = true;
  captions.textContent = text;
  for (const order of JSON.parse(orders)) {
    const done = (async () => carryOut[order.type](order))();
    order.id ? done.then(() => answer(order.id), (cause) => answer(order.id, cause)) : done.catch(complain);
  }
};

addEventListener("unhandledrejection", (event) => fail(event.reason));
// A browser that refuses storage is told of when there is work to keep.
const kept = stored().catch(() => ({}));
const module = await fetch("page_bg.wasm").then((it) => it.arrayBuffer()).then(WebAssembly.compile).catch(fail);
const start = {
  address: location.hash.slice(1),
  seed: Math.floor(Math.random() * 1e9),
  size: pixels(innerWidth, innerHeight),
  isTouched: matchMedia("(pointer: coarse)").matches,
  isCalm: matchMedia("(prefers-reduced-motion: reduce)").matches,
  tab,
  stored: await kept,
};
const offscreen = canvas.transferControlToOffscreen();
worker.postMessage({ module, canvas: offscreen, start: JSON.stringify(start) }, [offscreen]);

const resize = () =>
  send({ type: "resize", size: pixels(innerWidth, innerHeight), scale: devicePixelRatio, screen: pixels(screen.width, screen.height) });
resize();
addEventListener("resize", resize);
addEventListener("hashchange", () => location.reload());
addEventListener("blur", send.bind(null, { type: "blur" }));
document.addEventListener("visibilitychange", ({ type }) => send({ type, hidden: document.hidden }));
for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"])) {
  canvas.addEventListener(type, (event) => {
    if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    const at = [event.clientX, event.clientY].map((it) => it * devicePixelRatio);
    send({ ...fields(event, "pointerId", "pointerType", "button"), at });
  });
}
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  send({ type: "wheel", notches: -event.deltaY / (event.deltaMode ? 3 : event.ctrlKey ? 15 : 100) });
});
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  addEventListener(type, (event) => {
    const isShortcut = event.ctrlKey || event.metaKey;
    const isText = document.activeElement === field && !isShortcut && !/^(Tab|F\d+)$/.test(event.key);
    // The browser keeps its paste, its reload, its address bar and its tools.
    if (!isText && !(isShortcut && /^[vrl]$/.test(event.key)) && event.key !== "F12") event.preventDefault();
    if (!event.isComposing) send(fields(event, "key", "code", "repeat"));
  });
}
for (const type of ["input", "compositionend"]) {
  field.addEventListener(type, (event) => {
    if (/** @type {InputEvent} */ (event).isComposing || !field.value) return;
    send({ type: "text", text: field.value });
    field.value = "";
  });
}
// A click must not take the keyboard from the field.
for (const type of ["mousedown", "contextmenu", "dragover", "drop"]) addEventListener(type, (it) => it.preventDefault());
addEventListener("mousedown", () => focus());
addEventListener("drop", (event) => open(event.dataTransfer?.files[0]));
addEventListener("paste", (event) => open(event.clipboardData?.files[0]));
navigator.serviceWorker?.register("offline.js").catch(() => {});
