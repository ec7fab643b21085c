// WebSockets to the site's own server. `src/platform/browser/network.rs` is their other end.

import { wake } from "./events.js";

/**
 * @typedef {object} Line
 * @property {WebSocket} [socket] None if the browser refused the address.
 * @property {string[]} unsent What waits for the socket to open.
 * @property {string[]} arrivals An empty one stands for the end.
 */

/** @type {Map<string, Line>} */
const lines = new Map();
let opened = 0;

/** @param {string} address */
function open(address) {
  /** @type {Line} */
  const line = { unsent: [], arrivals: [] };
  const arrive = (/** @type {string} */ message) => {
    line.arrivals.push(message);
    wake();
  };
  try {
    const socket = new WebSocket(address);
    socket.onopen = () => line.unsent.forEach((message) => socket.send(message));
    socket.onmessage = ({ data }) => typeof data === "string" && arrive(data);
    socket.onclose = () => arrive("");
    line.socket = socket;
  } catch {
    arrive("");
  }
  return line;
}

/** @type {import("./bridge.js").Calls} */
export const socketCalls = {
  "random-bytes": () => crypto.getRandomValues(new Uint8Array(32)),
  "socket-open"(address) {
    const number = String((opened += 1));
    lines.set(number, open(address));
    return number;
  },
  "socket-send"(number, bytes) {
    const line = lines.get(number);
    const message = new TextDecoder().decode(bytes);
    if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(message);
    else line?.unsent.push(message);
  },
  "socket-take": (number) => lines.get(number)?.arrivals.shift(),
  "socket-close"(number) {
    lines.get(number)?.socket?.close();
    lines.delete(number);
  },
};

// A phone that wakes up should not wait for a timer before it looks at its connection.
for (const name of ["online", "visibilitychange"]) {
  addEventListener(name, () => window.wasm_exports && wake());
}
