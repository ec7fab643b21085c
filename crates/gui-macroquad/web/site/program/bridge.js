// The one way from Rust to JavaScript. `src/platform/browser/page.rs` is its other end.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Record<string, (text: string, bytes: Bytes) => string | Bytes | undefined | void>} Calls */

/**
 * Returns the program's imports. A worker gets this function as text, so it uses nothing outside itself.
 * @param {Calls} calls
 * @param {() => WebAssembly.Memory} memory
 */
export function connect(calls, memory) {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  /** @type {(start: number, length: number) => Bytes} */
  const copy = (start, length) => new Uint8Array(memory().buffer, start >>> 0, length).slice();
  let reply = new Uint8Array();
  return {
    /** @type {(...startsAndLengths: number[]) => number} */
    page_call(name, nameLength, text, textLength, bytes, bytesLength) {
      const call = calls[decoder.decode(copy(name, nameLength))];
      const result = call(decoder.decode(copy(text, textLength)), copy(bytes, bytesLength));
      if (result === undefined) return -1;
      reply = typeof result === "string" ? encoder.encode(result) : result;
      return reply.length;
    },
    /** @param {number} start */
    page_reply(start) {
      new Uint8Array(memory().buffer).set(reply, start >>> 0);
    },
    page_now: () => performance.now(),
  };
}
