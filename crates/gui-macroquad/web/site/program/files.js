// Files come by the picker or by a drop, and leave as downloads.

import { element } from "./elements.js";
import { send } from "./events.js";

/** More than the program takes of any file, so that it sees and refuses one that is too large. */
const MOST_BYTES = 2 ** 30 + 1;
const DOWNLOAD_LIFE = 60_000;

const picker = /** @type {HTMLInputElement} */ (element("picker"));
/** @type {import("./bridge.js").Bytes[]} */
const received = [];

/** @param {FileList | null | undefined} files */
async function receive(files) {
  for (const file of [...(files ?? [])]) {
    // A folder cannot be read. The program then says that it holds no game.
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    received.push(new Uint8Array(bytes));
    send({ kind: "file", name: file.name });
  }
}

export function listenForFiles() {
  picker.addEventListener("change", () => {
    receive(picker.files);
    // Otherwise the same file could not be picked twice.
    picker.value = "";
  });
  // This replaces miniquad's handler, which cuts a name that is not ASCII.
  window.ondrop = (event) => {
    event.preventDefault();
    const text = event.dataTransfer?.getData("text");
    if (event.dataTransfer?.files.length) receive(event.dataTransfer.files);
    else if (text) send({ kind: "pasted", text });
  };
}

/** @type {import("./bridge.js").Calls} */
export const fileCalls = {
  pick: () => picker.click(),
  file: () => received.shift(),
  download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE);
  },
};
