// The keyboard, the mouse, the clipboard and full screen. The window library's own listeners lose
// Command, some keys and a release outside the page, and let Ctrl+S save the page.

import { post } from "./messages.js";

// The window library's numbers, where its table is wrong or lacks them.
const KEY_NUMBERS = { Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347, Backquote: 0, IntlBackslash: 0, IntlYen: 0 };
const MODIFIER_BITS = { shiftKey: 1, ctrlKey: 2, altKey: 4, metaKey: 8 };
// With Ctrl or Command. Any other, such as that for reloading, stays the browser's.
const OWN_SHORTCUTS = [..."acdosxyz"];
// For each of a wheel event's modes: pixels, lines and pages. The program takes 100 as a notch.
const PIXELS_PER_UNIT = [1, 100 / 3, 100];
// What a browser on a Mac reports for a slow notch.
const MAC_NOTCH = 4.000244140625;

function keyNumber(event) {
  return KEY_NUMBERS[event.code] ?? into_sapp_keycode(event.code) ?? 0;
}

function modifiers(event) {
  let bits = 0;
  for (const [name, bit] of Object.entries(MODIFIER_BITS)) {
    if (event[name]) bits |= bit;
  }
  return bits;
}

// It is empty unless Ctrl or Command is held.
function shortcutLetter(event) {
  if (!(event.ctrlKey && !event.altKey) && !event.metaKey) return "";
  const isLatin = /^[a-z]$/i.test(event.key);
  return (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
}

function isOurs(event) {
  const letter = shortcutLetter(event);
  if (letter) return OWN_SHORTCUTS.includes(letter) || event.code.startsWith("Arrow");
  return !event.altKey && event.code !== "F12";
}

function pressKey(event) {
  // The text comes with the paste event that follows.
  if (shortcutLetter(event) === "v") return;
  if (isOurs(event)) event.preventDefault();
  wasm_exports.key_down(keyNumber(event), modifiers(event), event.repeat);
  const isCharacter = [...event.key].length === 1;
  if (isCharacter) wasm_exports.key_press(event.key.codePointAt(0));
}

// The window library's listener has just handed over the text.
function pressPaste() {
  const v = keyNumber({ code: "KeyV" });
  wasm_exports.key_down(v, MODIFIER_BITS.ctrlKey, false);
  wasm_exports.key_press("v".codePointAt(0));
  wasm_exports.key_up(v, MODIFIER_BITS.ctrlKey);
}

function pixelOf(event) {
  const { x, y } = mouse_relative_position(event.clientX, event.clientY);
  return [Math.floor(x), Math.floor(y)];
}

// It must be caught on its way down, before the window library's listener.
function turnWheel(event) {
  event.preventDefault();
  event.stopPropagation();
  // A Mac turns the wheel sideways while Shift is held.
  const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
  const pixels = delta * PIXELS_PER_UNIT[event.deltaMode];
  // Notches differ in size, and a touchpad's steps are seldom as large.
  const isNotch = (Math.abs(pixels) >= 50 && Math.abs(pixels) < 150) || pixels % MAC_NOTCH === 0;
  wasm_exports.mouse_wheel(0, Math.round(isNotch ? -100 * Math.sign(pixels) : -pixels));
}

async function postLayout() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  const keys = [];
  for (const [code, character] of layout ?? []) {
    const number = keyNumber({ code });
    if (number > 0 && number < 128 && character.length === 1) keys.push([String.fromCharCode(number), character]);
  }
  post({ layout: keys });
}

export function listenForInput() {
  for (const name of ["keydown", "keyup", "keypress", "mousemove", "mousedown", "mouseup"]) {
    canvas[`on${name}`] = null;
  }
  addEventListener("keydown", pressKey);
  addEventListener("paste", pressPaste);
  addEventListener("keyup", (event) => wasm_exports.key_up(keyNumber(event), modifiers(event)));
  // Unlike the canvas, the window hears of a drag wherever it goes.
  addEventListener("mousemove", (event) => wasm_exports.mouse_move(...pixelOf(event)));
  addEventListener("mousedown", (event) => {
    wasm_exports.mouse_down(...pixelOf(event), into_sapp_mousebutton(event.button));
  });
  addEventListener("mouseup", (event) => {
    wasm_exports.mouse_up(...pixelOf(event), into_sapp_mousebutton(event.button));
  });
  addEventListener("wheel", turnWheel, { capture: true, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) post("left_full_screen");
  });
  postLayout();
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is not on HTTPS has only the old way, which the window library's listener serves.
    clipboard = text;
    if (!document.execCommand("copy")) post({ trouble: "Not copied: the browser refused" });
  }
}

async function setFullScreen(isFull) {
  try {
    if (isFull) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    post({ trouble: "This browser goes full screen only for a key or a click" });
    post("left_full_screen");
  }
}

// Of those that the window library gives to the program.
export function replaceWindowFunctions(functions) {
  functions.sapp_set_fullscreen = setFullScreen;
  functions.sapp_set_clipboard = (pointer, length) => {
    // Its own widgets empty the clipboard at each Ctrl+C.
    if (length > 0) copy(UTF8ToString(pointer, length));
  };
}
