// The functions that the program calls. `platform/browser.rs` declares them.

import { chooseFiles, startDownload, takeFile } from "./files.js";
import { takeGamepadChanges } from "./gamepads.js";
import { showLink } from "./links.js";
import { takeMessage } from "./messages.js";
import { queueSamples, samplesWanted } from "./sound.js";
import { readItem, removeItem, writeItem } from "./storage.js";

let lastAnswer = new Uint8Array();

// Pointers arrive as signed numbers.
function bytesAt(pointer, length) {
  return new Uint8Array(wasm_memory.buffer, pointer >>> 0, length);
}

function textAt(pointer, length) {
  return new TextDecoder().decode(bytesAt(pointer, length));
}

// It takes text, bytes or nothing, and returns the length that the program must make room for.
function answer(value) {
  if (value === undefined) return -1;
  lastAnswer = typeof value === "string" ? new TextEncoder().encode(value) : value;
  return lastAnswer.length;
}

export const bridge = {
  copy_answer(pointer) {
    bytesAt(pointer, lastAnswer.length).set(lastAnswer);
    lastAnswer = new Uint8Array();
  },
  elapsed_milliseconds: () => performance.now(),
  epoch_milliseconds: () => Date.now(),
  logs: () => new URLSearchParams(location.search).has("log"),
  write_log: (line, length) => console.log(textAt(line, length)),
  read_address: () => answer(location.origin + location.pathname),
  set_fragment: (fragment, length) => showLink(textAt(fragment, length)),
  set_leaving_warning(isWanted) {
    window.onbeforeunload = isWanted ? (event) => event.preventDefault() : null;
  },
  take_message: () => answer(takeMessage()),
  take_file: () => answer(takeFile()),
  open_file_picker: (accepted, length) => chooseFiles(textAt(accepted, length)),
  start_download: (name, length, bytes, count) => startDownload(textAt(name, length), bytesAt(bytes, count)),
  read_item: (key, length) => answer(readItem(textAt(key, length))),
  write_item: (key, length, bytes, count) => answer(writeItem(textAt(key, length), bytesAt(bytes, count))),
  remove_item: (key, length) => removeItem(textAt(key, length)),
  count_samples_wanted: samplesWanted,
  queue_samples: (samples, count) => queueSamples(new Float32Array(wasm_memory.buffer, samples >>> 0, 2 * count)),
  take_gamepad_changes: () => answer(takeGamepadChanges()),
};
