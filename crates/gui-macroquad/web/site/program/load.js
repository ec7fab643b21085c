// Fetches and compiles the program. It is stored with gzip, so no server has to compress it.

import { addProgress, showFailure } from "./cover.js";

/** If it cannot be had or cannot run, the page says why, and there is none. */
export async function loadProgram() {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) return showFailure("wasm");
  if (!hasWebGl()) return showFailure("webgl");
  try {
    return await WebAssembly.compileStreaming(download());
  } catch (error) {
    showFailure(error instanceof WebAssembly.CompileError ? "wasm" : "network", error);
  }
}

function hasWebGl() {
  return document.createElement("canvas").getContext("webgl") !== null;
}

async function download() {
  const response = await fetch(new URL("inarow.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      addProgress(chunk.length);
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}
