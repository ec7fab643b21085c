// A real text field over the drawn one. It brings up a phone's keyboard, and takes an input method.

import { element, moveTo } from "./elements.js";
import { send } from "./events.js";

/**
 * @typedef {object} Field
 * @property {import("./elements.js").Place} place
 * @property {string} typed
 * @property {string} prompt
 * @property {boolean} has_lines
 */

/** @type {HTMLInputElement | HTMLTextAreaElement | undefined} */
let input;
let isComposing = false;

/** @param {"input" | "textarea"} tag */
function create(tag) {
  const created = document.createElement(tag);
  created.autocomplete = "off";
  created.spellcheck = false;
  created.addEventListener("compositionstart", () => (isComposing = true));
  created.addEventListener("compositionend", () => (isComposing = false));
  created.addEventListener("input", () => send({ kind: "typed", text: created.value }));
  isComposing = false;
  element("field").replaceChildren(created);
  // On a phone the keyboard would hide the dialog, so it waits for a tap.
  if (matchMedia("(pointer: fine)").matches) created.focus({ preventScroll: true });
  return created;
}

/** @param {Field | null} field */
export function showField(field) {
  if (!field) {
    input?.remove();
    input = undefined;
    return;
  }
  const tag = field.has_lines ? "textarea" : "input";
  if (input?.localName !== tag) input = create(tag);
  moveTo(input, field.place);
  input.placeholder = field.prompt;
  input.ariaLabel = field.prompt;
  if (!isComposing && input.value !== field.typed) input.value = field.typed;
}
