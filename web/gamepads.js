// A browser tells only how each pad is now, so this finds what has changed.

const known = new Map();

function connectedPads() {
  try {
    // With any other mapping, there is no telling which button is which.
    return [...navigator.getGamepads()].filter((pad) => pad?.mapping === "standard");
  } catch {
    return [];
  }
}

function addChanges(changes, kind, before, now) {
  for (const [number, value] of now.entries()) {
    if (value !== (before[number] ?? 0)) changes.push({ [kind]: [number, value] });
  }
}

// As JSON, if there are any. See `platform/gamepad/web_codes.rs`.
export function takeGamepadChanges() {
  const pads = connectedPads();
  const changes = [];
  for (const index of known.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    known.delete(index);
    changes.push("unplugged");
  }
  for (const pad of pads) {
    const before = known.get(pad.index) ?? { buttons: [], axes: [] };
    const now = { buttons: pad.buttons.map((button) => button.value), axes: [...pad.axes] };
    addChanges(changes, "button", before.buttons, now.buttons);
    addChanges(changes, "axis", before.axes, now.axes);
    known.set(pad.index, now);
  }
  return changes.length > 0 ? JSON.stringify(changes) : undefined;
}
