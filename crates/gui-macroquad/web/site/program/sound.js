// Plays the samples that the program makes.

/** @type {AudioContext | undefined} */
let audio;
let rest = 0;

/** An idle context still costs power, so it rests after this many milliseconds. */
const REST_AFTER = 3000;

/** @type {import("./bridge.js").Calls} */
export const soundCalls = {
  sound(rate, bytes) {
    // Before the first tap or key a browser plays nothing, and would play it all later.
    if (navigator.userActivation?.hasBeenActive === false) return;
    const samples = Float32Array.from(new Int16Array(bytes.buffer), (sample) => sample / 0x8000);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: Number(rate) });
    buffer.copyToChannel(samples, 0);
    audio ??= new AudioContext();
    audio.resume();
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
    clearTimeout(rest);
    rest = window.setTimeout(() => audio?.suspend(), REST_AFTER);
  },
};
