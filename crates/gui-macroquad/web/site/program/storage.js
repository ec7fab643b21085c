// `localStorage`, with a byte in each letter. `src/platform/browser/storage.rs` makes files of it.

/**
 * Where storage is refused, even looking at it throws.
 * @template T
 * @param {() => T} look
 */
function ifAllowed(look) {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
function toLetters(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} letters */
function toBytes(letters) {
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}

/** @type {import("./bridge.js").Calls} */
export const storageCalls = {
  keys: () => ifAllowed(() => Object.keys(localStorage).join("\n")),
  remove: (key) => ifAllowed(() => localStorage.removeItem(key)),
  get(key) {
    const letters = ifAllowed(() => localStorage.getItem(key));
    return letters ? toBytes(letters) : undefined;
  },
  set(key, bytes) {
    try {
      localStorage.setItem(key, toLetters(bytes));
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError"
        ? "full"
        : "refused";
    }
  },
};
