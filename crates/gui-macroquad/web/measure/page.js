// The page's size, start, responsiveness, memory and saving. Memory is read from Linux's `/proc`.

import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { SITE } from "../checks/server.js";
import { DESKTOP, PHONE, arrive } from "../checks/visitor.js";

const IDLE_SECONDS = 20;
const CLOSINGS = 100;

export async function measureSize() {
  let bytes = 0;
  for (const entry of await readdir(SITE, { recursive: true, withFileTypes: true })) {
    if (entry.isFile())
      bytes += gzipSync(await readFile(join(entry.parentPath, entry.name))).length;
  }
  console.log(`The whole site, each file with gzip: ${bytes} bytes`);
}

/** It follows a link, which leads straight to a board. */
export async function measureFirstVisit(test, browser) {
  const { site, context } = await arrive(test, browser, PHONE);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const speed = { downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8, latency: 40 };
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...speed });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${site.url}#inarow=1&game=gomoku&moves=h8&end`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelector("[role=gridcell]") && performance.now(),
  );
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  );
  console.log(
    `First visit: a board after ${Math.round(await shown.jsonValue())} ms and ${bytes} bytes`,
  );
}

async function processes(browser) {
  const session = await browser.newBrowserCDPSession();
  return (await session.send("SystemInfo.getProcessInfo")).processInfo;
}

/** Of the largest renderer, which holds the page and its workers, in millions of bytes. */
async function peakMemory(browser) {
  const renderers = (await processes(browser)).filter(({ type }) => type === "renderer");
  const memoryOf = async ({ id }) => {
    const status = await readFile(`/proc/${id}/status`, "utf8");
    const megabytes = (field) =>
      Math.round((new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1] * 1024) / 1e6);
    return { peak: megabytes("VmHWM"), shared: megabytes("RssFile") };
  };
  const [{ peak, shared }] = (await Promise.all(renderers.map(memoryOf))).sort(
    (one, other) => other.peak - one.peak,
  );
  return `${peak} MB, of which ${shared} MB are Chromium's own files, shared by all tabs`;
}

/**
 * The tasks on the page's thread. A task's time on the clock includes waiting for software
 * rendering, which has another process and takes the same cores. Its CPU time does not.
 */
async function traceTasks(browser, page, milliseconds) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await sleep(milliseconds);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const pages = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  return traceEvents.filter((event) => event.name === "RunTask" && pages.includes(threadOf(event)));
}

export async function measureTasks(test, browser) {
  const visitor = await (await arrive(test, browser, DESKTOP)).visit();
  await visitor.begin(/^Watch/, /^Level 8/);
  const tasks = await traceTasks(browser, visitor.page, 60_000);
  const longest = (field) => (Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000).toFixed(1);
  console.log(
    `Longest of ${tasks.length} tasks at level 8: ${longest("tdur")} ms of CPU, ${longest("dur")} ms on the clock`,
  );
}

export async function measureLoad(test, browser) {
  const visitor = await (await arrive(test, browser, DESKTOP)).visit();
  await visitor.begin(/^Watch/, /^Level 8/);
  await sleep(30_000);
  console.log(`Peak memory of level 8 against itself: ${await peakMemory(browser)}`);

  await visitor.page.keyboard.press("p");
  await visitor.page.keyboard.press("e");
  await visitor.sees("Graph: go to the next weak move");
  await visitor.button("Stop").waitFor({ state: "detached", timeout: 300_000 });
  console.log(`Peak memory after a review too: ${await peakMemory(browser)}`);

  await sleep(5000);
  const cpuSeconds = async () =>
    (await processes(browser)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await cpuSeconds();
  await sleep(1000 * IDLE_SECONDS);
  const share = ((await cpuSeconds()) - before) / IDLE_SECONDS;
  console.log(`Idle, all of the browser's processes: ${(100 * share).toFixed(2)}% of a core`);
}

/** Two computers play, and the tab reports each position that it shows, until it is closed. */
export async function measureClosing(test, browser) {
  const { context, visit } = await arrive(test, browser, DESKTOP);
  let shown = [];
  await context.exposeFunction("reportStones", (stones) => (shown = stones));
  let lost = 0;
  let moves = 0;
  for (let closing = 0; closing < CLOSINGS; closing++) {
    const visitor = await visit();
    await visitor.page.evaluate(() => localStorage.clear());
    await visitor.reload();
    await visitor.begin(/^Watch/, /^Level 1/);
    shown = [];
    await visitor.page.evaluate(() => {
      const hasStone = (cell) => /Black|White/.test(cell.textContent);
      const report = () =>
        window.reportStones(
          [...document.querySelectorAll("[role=gridcell]")]
            .filter(hasStone)
            .map((cell) => cell.dataset.key),
        );
      new MutationObserver(report).observe(document.getElementById("board"), {
        subtree: true,
        childList: true,
      });
      report();
    });
    await sleep(4000 * Math.random());
    await visitor.page.close();

    const later = await visit();
    const kept = await later.stones();
    lost += shown.filter((point) => !kept.includes(point)).length;
    moves += shown.length;
    await later.page.close();
  }
  console.log(`${CLOSINGS} tabs closed: ${lost} of ${moves} moves that were shown are lost`);
}
