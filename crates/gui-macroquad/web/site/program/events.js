// The events that wait for the program, and the frames in which it takes them.
// `src/platform/browser/events.rs` lists their kinds.

/** @typedef {{ kind: string, [detail: string]: unknown }} PageEvent */

/** @type {PageEvent[]} */
const waiting = [];
let timer = 0;

/** A hidden page gets no animation frames, but the computer should still make its move. */
export function wake() {
  if (document.hidden) setTimeout(() => wasm_exports.frame());
  else importObject.env.sapp_schedule_update();
}

/** @param {PageEvent} event */
export function send(event) {
  waiting.push(event);
  wake();
}

/**
 * For a tap or a key. Only while it is handled does every browser allow sound, sharing and the file picker.
 * @param {PageEvent} event
 */
export function sendNow(event) {
  waiting.push(event);
  wasm_exports.frame();
}

/** @type {import("./bridge.js").Calls} */
export const eventCalls = {
  event: () => JSON.stringify(waiting.shift()),
  wake(milliseconds) {
    clearTimeout(timer);
    if (milliseconds === "0" && !document.hidden) wake();
    else timer = window.setTimeout(wake, Number(milliseconds));
  },
};

addEventListener("resize", () => window.wasm_exports && wake());
