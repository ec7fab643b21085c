// The first visit, the visits with no network, and a new version.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { SITE } from "./server.js";
import { DESKTOP, PHONE, arrive, launch, until } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

function waitUntilKept(visitor) {
  return visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The site, as a later build would name it. */
async function newVersion(t) {
  const root = await mkdtemp(join(tmpdir(), "inarow-"));
  t.after(() => rm(root, { recursive: true }));
  await cp(SITE, root, { recursive: true });
  const version = (await readdir(root)).find((name) => name.startsWith("v-"));
  await rename(join(root, version), join(root, "v-new"));
  for (const path of [join(root, "index.html"), join(root, "offline.js")]) {
    await writeFile(path, (await readFile(path, "utf8")).replaceAll(version, "v-new"));
  }
  return root;
}

test("after one visit it plays with the server gone and the network cut", async (t) => {
  const { site, context, visit } = await arrive(t, browser, PHONE);
  await waitUntilKept(await visit());
  site.stop();
  await context.setOffline(true);
  const visitor = await visit();
  await visitor.begin(/Connect Four$/);
  await visitor.play("d6");
  await visitor.waitForStones(2);
  await visitor.reload();
  await visitor.waitForStones(2);
});

test("a new version comes with a later visit, and the game goes on", async (t) => {
  const { site, visit } = await arrive(t, browser, DESKTOP);
  const visitor = await visit();
  await visitor.begin(/Connect Four$/, /^A friend/);
  await visitor.play("d6");
  await waitUntilKept(visitor);
  site.root = await newVersion(t);
  await until(async () => {
    await visitor.reload();
    await visitor.page.waitForTimeout(3000);
    return (await visitor.page.locator("script[src^=v-new]").count()) > 0;
  }, "the new version");
  await visitor.play("d6");
  assert.deepEqual(await visitor.stones(), ["d1", "d2"]);
});

test("it can be installed, and is small", async (t) => {
  const { site, context, visit } = await arrive(t, browser, PHONE);
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const visitor = await visit();
  assert(site.bytesSent <= 3_000_000, `${site.bytesSent} bytes came before the first move`);
  const session = await context.newCDPSession(visitor.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const isOurs = ({ errorId }) => errorId !== "in-incognito";
  assert.deepEqual(installabilityErrors.filter(isOurs), []);
});

const LACKS = {
  WebGL: () => (HTMLCanvasElement.prototype.getContext = () => null),
  WebAssembly: () => delete window.WebAssembly,
  "could not be loaded": () => (window.fetch = () => Promise.reject(new TypeError("no network"))),
};
for (const [words, takeAway] of Object.entries(LACKS)) {
  test(`a sentence says "${words}"`, async (t) => {
    const { site, context } = await arrive(t, browser, DESKTOP);
    await context.addInitScript(takeAway);
    const page = await context.newPage();
    await page.goto(site.url);
    await page.getByRole("alert").filter({ hasText: words }).waitFor();
    assert(await page.getByRole("progressbar").isHidden());
  });
}
