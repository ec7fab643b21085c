// Runs the WebAssembly module that the first argument names, and prints what it reports.
import { readFileSync } from "node:fs";

const textAt = (start, length) =>
    new TextDecoder().decode(new Uint8Array(instance.exports.memory.buffer, start >>> 0, length));
const host = {
    print: (start, length) => console.log(textAt(start, length)),
    complain: (start, length) => console.error(textAt(start, length)),
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
instance.exports.run();
