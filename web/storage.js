// Local storage, which holds only text, so each byte is a character. Even looking at it may throw.

export function readItem(key) {
  try {
    const item = localStorage.getItem(key);
    return item === null ? undefined : Uint8Array.from(item, (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}

// Returns why not, if the browser refuses.
export function writeItem(key, bytes) {
  try {
    localStorage.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return undefined;
  } catch (error) {
    if (error.name === "QuotaExceededError") return "its storage for this site is full";
    return "it does not let this site store anything";
  }
}

export function removeItem(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Then nothing was ever stored.
  }
}
