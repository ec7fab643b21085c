// A Web Worker for each lane of the desk. Without special headers a page shares no memory with
// a worker, and cannot ask it to stop. So a job is cancelled by ending its worker.

import { connect } from "./bridge.js";
import { showFailure } from "./cover.js";
import { wake } from "./events.js";
import { work } from "./worker.js";

/**
 * @typedef {object} Lane
 * @property {Worker} worker
 * @property {boolean} isBusy
 * @property {import("./bridge.js").Bytes} [report] The newest holds all that earlier ones did.
 * @property {number} [retirement] The timer that ends an idle worker, to free its memory.
 */

const IDLE_LIFE = 60_000;

/** Not a file, which a new version of the site might have replaced while this page is open. */
const SCRIPT = URL.createObjectURL(
  new Blob([`(${work})(${connect})`], { type: "text/javascript" }),
);

/**
 * @param {WebAssembly.Module} program
 * @returns {import("./bridge.js").Calls}
 */
export function thinkerCalls(program) {
  /** @type {Map<string, Lane>} */
  const lanes = new Map();

  /** @param {string} name */
  function end(name) {
    const lane = lanes.get(name);
    lanes.delete(name);
    if (!lane) return;
    lane.worker.terminate();
    clearTimeout(lane.retirement);
  }

  /** @param {string} name */
  function begin(name) {
    // A phone has little memory, so idle workers make room.
    for (const [other, { isBusy, report }] of lanes) if (!isBusy && !report) end(other);
    /** @type {Lane} */
    const lane = { worker: new Worker(SCRIPT), isBusy: false };
    lane.worker.postMessage(program);
    lane.worker.onerror = (event) =>
      lanes.get(name) === lane && showFailure("crash", event.message);
    lane.worker.onmessage = ({ data }) => {
      lane.report = data.report;
      lane.isBusy = !data.isLast;
      wake();
    };
    lanes.set(name, lane);
    return lane;
  }

  /**
   * An idle worker stays, with its table.
   * @param {string} name
   */
  function cancel(name) {
    const lane = lanes.get(name);
    if (lane?.isBusy) end(name);
    else take(name);
  }

  /** @param {string} name */
  function take(name) {
    const lane = lanes.get(name);
    if (!lane?.report) return undefined;
    const { report } = lane;
    lane.report = undefined;
    if (!lane.isBusy) lane.retirement = window.setTimeout(() => end(name), IDLE_LIFE);
    return report;
  }

  return {
    cancel,
    report: take,
    think(name, job) {
      cancel(name);
      const lane = lanes.get(name) ?? begin(name);
      clearTimeout(lane.retirement);
      lane.isBusy = true;
      lane.worker.postMessage(job);
    },
  };
}
