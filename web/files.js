// Files that are chosen, dropped or downloaded.

import { post } from "./messages.js";

const MOST_MEGABYTES = 64;
const MOST_FILES = 100;
// A download reads its link some time after the click.
const LINK_LIFE_MILLISECONDS = 60_000;

const contents = [];

export function takeFile() {
  return contents.shift();
}

async function receive(files) {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes > MOST_MEGABYTES * 2 ** 20 || files.length > MOST_FILES) {
    post({ trouble: `Not opened: the limit is ${MOST_FILES} files and ${MOST_MEGABYTES} MB at a time` });
    return;
  }
  try {
    const buffers = await Promise.all(files.map((file) => file.arrayBuffer()));
    contents.push(...buffers.map((buffer) => new Uint8Array(buffer)));
    post({ files: files.map((file) => file.name.toWellFormed?.() ?? file.name) });
  } catch {
    post({ trouble: "Not opened: it is a folder, or cannot be read" });
  }
}

export function chooseFiles(accepted) {
  if (navigator.userActivation?.isActive === false) {
    post({ trouble: "A browser opens its file dialog only for a key or a click" });
    return;
  }
  const picker = document.getElementById("picker");
  picker.accept = accepted;
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
  picker.onchange = () => receive([...picker.files]);
  picker.click();
}

export function listenForFiles() {
  window.ondrop = (event) => {
    event.preventDefault();
    receive([...event.dataTransfer.files]);
  };
}

export function startDownload(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MILLISECONDS);
}
