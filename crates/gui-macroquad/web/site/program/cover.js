// What covers the page while the program loads, or when it cannot run.

import { element } from "./elements.js";

const FAILURES = {
  wasm: "inarow needs WebAssembly with SIMD, which this browser lacks or has turned off. Try a newer browser.",
  webgl: "inarow needs WebGL to draw the board, and this browser lacks it or has turned it off.",
  network: "inarow could not be loaded. Check the connection, and reload the page.",
  crash: "inarow has stopped because of a fault. Reload the page to go on from your last move.",
};

const progress = /** @type {HTMLProgressElement} */ (element("progress"));
element("stuck").remove();

/** @param {number} bytes */
export function addProgress(bytes) {
  progress.value += bytes;
}

export function hideCover() {
  element("cover").hidden = true;
  element("stage").inert = false;
}

/**
 * @param {keyof FAILURES} failure
 * @param {unknown} [cause]
 */
export function showFailure(failure, cause) {
  if (cause) console.error(cause);
  progress.hidden = true;
  element("message").textContent = FAILURES[failure];
  element("cover").hidden = false;
  element("stage").inert = true;
}
