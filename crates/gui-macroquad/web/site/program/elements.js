// The elements of `index.html`, and how one is laid over its drawing.

/** @typedef {[number, number, number, number]} Place Left, top, width and height, in the screen's pixels. */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {HTMLElement} target
 * @param {Place} place
 */
export function moveTo(target, place) {
  const [left, top, width, height] = place.map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(target.style, { left, top, width, height });
}

/**
 * A screen reader says a text again if it is set again.
 * @param {Element} target
 * @param {string} text
 */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {Event} event */
export function isInField(event) {
  return event.target instanceof Node && element("field").contains(event.target);
}
