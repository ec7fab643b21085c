// Keys and pasting. Tab is the browser's, and walks through the mirror.

import { isInField } from "./elements.js";
import { send, sendNow } from "./events.js";

const NAMED_KEYS = /^(Arrow.*|Enter|Delete|Escape|Home|End|Page.*|F1)$/;
/** With Ctrl. V is missing, since a paste event brings its text without asking for permission. */
const SHORTCUTS = /^[oszyc123]$/;

/** @param {KeyboardEvent} event */
function isForField(event) {
  if (!isInField(event)) return false;
  const confirms = event.key === "Enter" && event.target instanceof HTMLInputElement;
  return event.isComposing || !(confirms || event.key === "Escape");
}

/** @param {KeyboardEvent} event */
function meaningOf(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey) {
    const letter = event.shiftKey && key.toLowerCase() === "z" ? "y" : key;
    return SHORTCUTS.test(letter) ? { kind: "shortcut", letter } : undefined;
  }
  if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) {
    return { kind: "press", key: target.dataset.key };
  }
  return key.length === 1 || NAMED_KEYS.test(key) ? { kind: "key", name: key } : undefined;
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const meaning = event.altKey || isForField(event) ? undefined : meaningOf(event);
    if (!meaning) return;
    event.preventDefault();
    sendNow(meaning);
  });
  // miniquad listens on the window, and would keep the text from a field.
  document.addEventListener("paste", (event) => {
    event.stopPropagation();
    const text = event.clipboardData?.getData("text");
    if (text && !isInField(event)) send({ kind: "pasted", text });
  });
}
