// What the page has to tell the program, which takes one message a frame. See `platform/page.rs`.

const waiting = [];

export function post(message) {
  waiting.push(JSON.stringify(message));
}

export function takeMessage() {
  return waiting.shift();
}
