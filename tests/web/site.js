// The built page, served from a path of its own on this computer, and a headless Chromium to visit it.
// CONEWATCH names the desktop program, and CHROMIUM the browser if it is not on the PATH.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PATH = "/some/where/";
// A plain host may not know WebAssembly's type, so this one does not either.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
// In milliseconds. It is only a guard against a hang.
const PATIENCE = 120_000;

function serve(request, response) {
  const path = new URL(request.url, "http://localhost").pathname;
  const name = path === PATH ? "index.html" : basename(path);
  try {
    if (!path.startsWith(PATH)) throw new Error("outside the site");
    const content = readFileSync(join(ROOT, "dist/web", name));
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content);
  } catch {
    response.writeHead(404).end();
  }
}

export async function openSite() {
  const server = createServer(serve);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader"],
  });
  const folder = mkdtempSync(join(tmpdir(), "conewatch-"));
  const address = `http://127.0.0.1:${server.address().port}${PATH}`;
  return {
    address,
    file: (name) => join(folder, name),
    desktop(...words) {
      const program = process.env.CONEWATCH ?? join(ROOT, "target/debug/conewatch");
      return execFileSync(program, words, { cwd: folder, encoding: "utf8" });
    },
    // With storage of its own. `prepare` runs in the page before its scripts.
    async newVisitor(prepare) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        permissions: ["clipboard-read", "clipboard-write"],
      });
      context.setDefaultTimeout(PATIENCE);
      if (prepare) await context.addInitScript(prepare);
      return new Visitor(await context.newPage(), address);
    },
    async close() {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

class Visitor {
  log = [];
  errors = [];
  #linesRead = 0;

  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.on("console", (line) => (line.type() === "error" ? this.errors : this.log).push(line.text()));
    // Without a listener from the start, a dialog can open before it is being caught.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => this.errors.push(error.stack));
  }

  // Loads the page afresh.
  async visit(fragment = "") {
    await this.page.goto("about:blank");
    this.#linesRead = this.log.length;
    await this.page.goto(`${this.address}?log${fragment}`);
  }

  // Waits for the next logged line that begins so, and returns the rest of it.
  async waitFor(start) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline && this.errors.length === 0; ) {
      while (this.#linesRead < this.log.length) {
        const line = this.log[this.#linesRead++];
        if (line.startsWith(start)) return line.slice(start.length);
      }
      await new Promise((waited) => setTimeout(waited, 20));
    }
    throw new Error(`the game never said "${start}":\n${[...this.log, ...this.errors].join("\n")}`);
  }

  // So that no test depends on how fast they come.
  async frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async keys(...names) {
    for (const name of names) {
      await this.page.keyboard.press(name);
      await this.frames(3);
    }
  }

  // Presses at the first pixel, goes through the rest, and lets go.
  async drag(...pixels) {
    for (const [index, pixel] of pixels.entries()) {
      await this.page.mouse.move(...pixel);
      await this.frames(3);
      if (index === 0) await this.page.mouse.down();
      await this.frames(2);
    }
    await this.page.mouse.up();
    await this.frames(3);
  }

  // Of the file dialog that a key opens.
  async choose(key, ...files) {
    const [dialog] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.keyboard.press(key)]);
    await dialog.setFiles(files);
  }

  // Saves what `action` downloads, and returns its name.
  async download(action, to) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    await download.saveAs(to);
    return download.suggestedFilename();
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), `conewatch-1:browser/${name}`);
  }

  leave() {
    return this.page.context().close();
  }
}
