// Measures the built site: `npm run measure -- PATH`, where PATH is a release build of `inarow`.

import { launch } from "../checks/visitor.js";
import { measureEngine } from "./engine.js";
import {
  measureClosing,
  measureFirstVisit,
  measureLoad,
  measureSize,
  measureTasks,
} from "./page.js";

const [native] = process.argv.slice(2);
if (!native) throw new Error("name a release build of inarow, to compare the worker with");

await measureSize();
for (const measure of [
  measureFirstVisit,
  measureEngine,
  measureTasks,
  measureLoad,
  measureClosing,
]) {
  // Each gets a new browser, so that no compiled code or memory is left from the one before.
  const browser = await launch();
  const endings = [];
  await measure({ after: (end) => endings.push(end) }, browser, native);
  for (const end of endings) await end();
  await browser.close();
}
