// The mouse, fingers and the wheel.

import { element, isInField } from "./elements.js";
import { send, sendNow } from "./events.js";

/** How far the wheel turns for one row, in CSS pixels. */
const ROW = 40;
/** The browser's own click follows a tap within this many milliseconds. */
const CLICK_DELAY = 500;

const stage = element("stage");
let lastUsed = -Infinity;
let rowsTurned = 0;

/**
 * Whether a pointer made this click, which the program then has had already, or a screen reader did.
 * @param {MouseEvent} click
 */
export function isByPointer(click) {
  return click.detail > 0 && click.timeStamp - lastUsed < CLICK_DELAY;
}

/** @param {PointerEvent} event */
function place(event) {
  return [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
}

/**
 * @param {PointerEvent} event
 * @param {"down" | "move" | "up" | "cancel"} phase
 */
function follow(event, phase) {
  // A screen reader's click comes with events of a pointer that does not exist.
  if (isInField(event) || event.pointerId < 0 || event.pointerType === "") return;
  if (phase !== "move") lastUsed = event.timeStamp;
  const at = place(event);
  if (event.pointerType !== "mouse") {
    // The element under the finger may be gone before the finger lifts.
    if (phase === "down") stage.setPointerCapture(event.pointerId);
    const deliver = phase === "up" ? sendNow : send;
    deliver({ kind: "touch", finger: event.pointerId | 0, phase, at });
  } else if (phase === "move") {
    send({ kind: "point", at });
  } else if (phase === "down" && event.button === 0) {
    sendNow({ kind: "click", at });
  }
}

/** @param {WheelEvent} event */
function turn(event) {
  // With Ctrl, the wheel is the browser's zoom.
  if (event.ctrlKey || isInField(event)) return;
  rowsTurned += event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? ROW : 1);
  const rows = Math.trunc(rowsTurned);
  rowsTurned -= rows;
  if (rows !== 0) send({ kind: "scroll", rows });
}

export function listenToPointers() {
  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    stage.addEventListener(`pointer${phase}`, (event) => follow(event, phase));
  }
  stage.addEventListener("wheel", turn, { passive: true });
  // The program decides where the focus goes, and a long press is its too.
  for (const name of ["mousedown", "contextmenu"]) {
    stage.addEventListener(name, (event) => isInField(event) || event.preventDefault());
  }
}
