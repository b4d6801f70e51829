// What follows the # in the address: the user changes it to open something, and the program to say
// where it is.

import { post } from "./messages.js";

let lastShown = "";

function postLink() {
  let fragment = location.hash.slice(1);
  try {
    fragment = decodeURIComponent(fragment);
  } catch {
    // The program says what is wrong with it.
  }
  lastShown = fragment;
  if (fragment) post({ link: fragment });
}

export function listenForLinks() {
  addEventListener("hashchange", postLink);
  postLink();
}

export function showLink(fragment) {
  if (fragment === lastShown) return;
  lastShown = fragment;
  history.replaceState(null, "", location.pathname + location.search + (fragment && `#${encodeURI(fragment)}`));
}
