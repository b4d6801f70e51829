// Loads the program and starts it. gl.js is the window library's half of the page, and its globals
// are `canvas`, `importObject`, `wasm_memory`, `wasm_exports` and `animation`.

import { bridge } from "./bridge.js";
import { listenForFiles } from "./files.js";
import { listenForInput, replaceWindowFunctions } from "./input.js";
import { listenForLinks } from "./links.js";
import { listenForFirstGesture } from "./sound.js";

const cover = document.getElementById("cover");
const progress = document.getElementById("progress");
const status = document.getElementById("status");

function stop(reason) {
  status.textContent = reason;
  progress.hidden = true;
  cover.hidden = false;
  if (document.fullscreenElement) document.exitFullscreen();
}

// The window library asks for the context later, and gets this one.
function hasWebGl() {
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  const needed = ["OES_vertex_array_object", "WEBGL_depth_texture"];
  return context !== null && needed.every((name) => context.getExtension(name));
}

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    progress.value += read.value.length;
    status.textContent = `Loading… ${Math.floor(100 * progress.position)}%`;
  }
  return new Blob(chunks).arrayBuffer();
}

function drawFrame() {
  try {
    wasm_exports.frame();
    cover.hidden = true;
  } catch (error) {
    stop(`conewatch has stopped (${error.message}). Reload the page to go on from what was saved.`);
    throw error;
  }
  if (gl.isContextLost()) {
    stop("The browser has taken the graphics card away. Reload the page to go on from what was saved.");
    return;
  }
  requestAnimationFrame(drawFrame);
}

async function start() {
  if (!hasWebGl()) {
    stop("conewatch needs WebGL, which this browser lacks or has switched off. " +
      "Switch on its hardware acceleration, or try another.");
    return;
  }
  const bytes = await download("conewatch.wasm");
  status.textContent = "Starting…";
  replaceWindowFunctions(importObject.env);
  const { instance } = await WebAssembly.instantiate(bytes, { ...importObject, page: bridge });
  wasm_memory = instance.exports.memory;
  wasm_exports = instance.exports;
  animation = drawFrame;
  wasm_exports.main();

  // These come after it, to replace the window library's own listeners.
  listenForInput();
  listenForFiles();
  listenForFirstGesture();
  listenForLinks();
}

start().catch((error) => stop(`conewatch could not be loaded: ${error.message}`));
