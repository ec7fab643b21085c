// What a Web Worker runs. Its first message is the compiled program, and each later one is a job.

/**
 * The worker gets this function as text, so it uses nothing outside itself.
 * @param {typeof import("./bridge.js").connect} connect
 */
export function work(connect) {
  /** @type {{ memory: WebAssembly.Memory, inarow_think(): void }} */
  let engine;
  /** @type {import("./bridge.js").Bytes} */
  let job;
  /** @type {import("./bridge.js").Calls} */
  const calls = {
    job: () => job,
    report: (_, report) => postMessage({ report, isLast: false }),
    "last-report": (_, report) => postMessage({ report, isLast: true }),
  };
  // The program also imports what it draws with, which a job never calls.
  const env = new Proxy({}, { get: () => () => {} });
  const imports = { env, page: connect(calls, () => engine.memory) };

  onmessage = ({ data }) => {
    if (data instanceof WebAssembly.Module) {
      engine = /** @type {typeof engine} */ (new WebAssembly.Instance(data, imports).exports);
    } else {
      job = data;
      engine.inarow_think();
    }
  };
}
