// @ts-check
// Serves the built page from a subfolder, and visits it with a real Chromium.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} name @returns {string} */
function required(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: see .ci/page`);
  return value;
}

const site = required("SITE");
/** Runs the desktop program. @param {string[]} words */
export const isomaze = (...words) => execFileSync(required("ISOMAZE"), words, { encoding: "utf8" });

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };
/** @type {Map<string, Buffer>} The files that have been asked for. */
export const served = new Map();
/** @type {Map<string, string>} Text to send before a file. */
export const preludes = new Map();
const server = createServer((request, response) => {
  const name = request.url === "/some/folder/" ? "index.html" : basename(request.url ?? "");
  readFile(join(site, name)).then(
    (bytes) => {
      served.set(name, bytes);
      response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(Buffer.concat([Buffer.from(preludes.get(name) ?? ""), bytes]));
    },
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const home = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/some/folder/`;

export const browser = await chromium.launch({
  executablePath: required("CHROMIUM"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
export const close = () => browser.close().then(() => server.close());

/** Waits until the controls show this text. @param {Page} page @param {string | RegExp} text */
export const shows = (page, text) => page.locator("output", { hasText: text }).waitFor({ state: "attached" });

/** @param {Page} page @param {string} address @returns {Promise<Page>} */
export async function load(page, address) {
  await page.goto(`${home}#${address}`);
  await page.getByRole("alert").waitFor({ state: "hidden" });
  return page;
}

/** In a new tab. @param {import("playwright-core").BrowserContext} context @param {string} address @returns {Promise<Page>} */
export const visit = async (context, address) => load(await context.newPage(), address);

/** The file that an action downloads. @param {Page} page @param {() => Promise<void>} action @returns {Promise<string>} */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = `${await download.path()}-${download.suggestedFilename()}`;
  await download.saveAs(path);
  return path;
}
