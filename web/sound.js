// Sound, which the program makes between frames and the page queues a little ahead.

const SAMPLE_RATE = 44_100;
// In seconds. The queue must outlast the next frame, so it grows with slow ones, and slowly shrinks.
const LEAST_LEAD = 0.06;
const MOST_LEAD = 0.4;
const FRAMES_OF_LEAD = 2.5;
const SHRINKING = 0.995;

let context = null;
let lead = LEAST_LEAD;
let lastAsked = 0;
// In samples, so that one buffer meets the next exactly.
let queueEnd = 0;

// A browser allows no sound before a key or a click.
export function listenForFirstGesture() {
  const allow = () => {
    context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    context.resume();
  };
  for (const gesture of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(gesture, allow);
}

export function samplesWanted() {
  if (context?.state !== "running") return 0;
  const now = context.currentTime;
  const needed = (now - lastAsked) * FRAMES_OF_LEAD;
  lead = Math.min(Math.max(lead * SHRINKING, needed, LEAST_LEAD), MOST_LEAD);
  lastAsked = now;
  if (queueEnd < now * SAMPLE_RATE) queueEnd = Math.ceil((now + LEAST_LEAD / 3) * SAMPLE_RATE);
  return Math.max(0, Math.floor((now + lead) * SAMPLE_RATE) - queueEnd);
}

// Left and right by turns.
export function queueSamples(samples) {
  const buffer = context.createBuffer(2, samples.length / 2, SAMPLE_RATE);
  for (const ear of [0, 1]) {
    const channel = buffer.getChannelData(ear);
    for (let index = 0; index < channel.length; index++) channel[index] = samples[2 * index + ear];
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(queueEnd / SAMPLE_RATE);
  queueEnd += buffer.length;
}
