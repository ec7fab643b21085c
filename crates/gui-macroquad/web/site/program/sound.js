// Plays the samples that the program makes.

/** @type {AudioContext | undefined} */
let audio;
let rest = 0;

/** An idle context still costs power, so it rests after this many milliseconds. */
const REST_AFTER = 3000;

function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
  clearTimeout(rest);
  rest = window.setTimeout(() => audio?.suspend(), REST_AFTER);
  return audio;
}

/** Opening the sound device holds up the page, so it is done at the first tap or key, and not in a game. */
export function prepareSound() {
  for (const name of ["pointerup", "keydown"]) addEventListener(name, wakeAudio, { once: true });
}

/** @type {import("./bridge.js").Calls} */
export const soundCalls = {
  sound(rate, bytes) {
    // Before the first tap or key a browser plays nothing, and would play it all later.
    if (navigator.userActivation?.hasBeenActive === false) return;
    const samples = Float32Array.from(new Int16Array(bytes.buffer), (sample) => sample / 0x8000);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: Number(rate) });
    buffer.copyToChannel(samples, 0);
    const context = wakeAudio();
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  },
};
