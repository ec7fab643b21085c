// The engine in the site's own worker, beside the terminal program on one thread.

import { execFileSync } from "node:child_process";

import { DESKTOP, arrive } from "../checks/visitor.js";

const GOMOKU = {
  width: 15,
  height: 15,
  connect: 5,
  gravity: false,
  variant: "freestyle",
  pieces: "stones",
  opening: "free",
  passes: false,
};
const CONNECT4 = { ...GOMOKU, width: 7, height: 6, connect: 4, gravity: true, pieces: "discs" };

/** The positions of `cargo xtask bench`. */
const POSITIONS = [
  "h8h9j10",
  "h8i9g6i7",
  "f9i7h10j10f6",
  "g7h8j7i9j10h10",
  "h8g9i10g7g8f8h6h10e7i8",
  "h8i9i7g9h9h10i11g11f12g10g8f8j10k9",
];
const MILLISECONDS = 2000;
/** One pass over the positions varies by several points. */
const PASSES = 5;

/** The cases of `xtask/src/signature.rs`. */
const SIGNATURE = [
  { rules: GOMOKU, moves: "g7h8j7i9j10h10", rounds: 10 },
  { rules: GOMOKU, moves: "h8g9i10g7g8f8h6h10e7i8", rounds: 10 },
  { rules: { ...GOMOKU, variant: "exact" }, moves: "f9i7h10j10f6", rounds: 10 },
  { rules: { ...GOMOKU, connect: 6 }, moves: "h8i9g6i7", rounds: 8 },
  { rules: CONNECT4, moves: "d1d2e1c1", rounds: 14 },
];

/** Runs in the page. A new worker analyses until the job ends or `rounds` are complete. */
async function analyseInWorker({ job, rounds }) {
  const script = (name) => import(new URL(name, document.querySelector("[type=module]").src));
  const [{ loadProgram }, { connect }, { work }] = await Promise.all(
    ["load.js", "bridge.js", "worker.js"].map(script),
  );
  window.program ??= await loadProgram();
  const worker = new Worker(URL.createObjectURL(new Blob([`(${work})(${connect})`])));
  worker.postMessage(window.program);
  worker.postMessage(new TextEncoder().encode(JSON.stringify(job)));
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      const [analysis] = Object.values(JSON.parse(new TextDecoder().decode(data.report)));
      if (!data.isLast && analysis.depth !== rounds) return;
      worker.terminate();
      resolve(analysis);
    };
  });
}

function analyse(page, { rules, moves, rounds }, effort) {
  const played = moves.match(/[a-z]\d+/g).map((place) => ({ place }));
  const game = { setup: { rules, stones: {}, turn: "black" }, played, undone: [] };
  const job = { task: "Analyse", game, effort, seed: 0, reader: "expert" };
  return page.evaluate(analyseInWorker, { job, rounds });
}

export async function measureEngine(test, browser, native) {
  const { page } = await (await arrive(test, browser, DESKTOP)).visit();
  let signature = 0;
  for (const example of SIGNATURE) {
    signature += (await analyse(page, example, { nodes: 10_000_000 })).nodes;
  }
  console.log(`Bench in the worker: ${signature}`);

  const worker = { nodes: 0, seconds: 0 };
  const terminal = { nodes: 0, seconds: 0 };
  for (const moves of Array(PASSES).fill(POSITIONS).flat()) {
    const time = { secs: MILLISECONDS / 1000, nanos: 0 };
    const { nodes, elapsed } = await analyse(page, { rules: GOMOKU, moves }, { time });
    worker.nodes += nodes;
    worker.seconds += elapsed.secs + elapsed.nanos / 1e9;
    const words = `analyze --game gomoku --moves ${moves} --time ${MILLISECONDS} --threads 1 --json`;
    const answer = JSON.parse(execFileSync(native, words.split(" ")));
    terminal.nodes += answer.nodes;
    terminal.seconds += answer.millis / 1000;
  }
  const [here, there] = [worker, terminal].map(({ nodes, seconds }) => Math.round(nodes / seconds));
  console.log(
    `Nodes a second: ${here} in the worker, ${there} native, ${Math.round((100 * here) / there)}%`,
  );
}
