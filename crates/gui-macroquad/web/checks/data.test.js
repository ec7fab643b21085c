// What is stored, shared, opened and saved.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { INAROW } from "./programs.js";
import { DESKTOP, arrive, launch } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

/** The terminal program, with a home of its own. */
async function desktop(t) {
  const home = await mkdtemp(join(tmpdir(), "inarow-"));
  t.after(() => rm(home, { recursive: true }));
  const env = { ...process.env, INAROW_HOME: home };
  return {
    home,
    run: (words, input = "") => execFileSync(INAROW, words, { env, input }).toString(),
  };
}

async function savedGames(visitor) {
  const files = Object.entries(await visitor.storedFiles());
  return files.filter(([name]) => name.startsWith("inarow/games/")).map(([, text]) => text);
}

async function download(visitor, button) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press(button)]);
  return file.path();
}

async function pick(visitor, file) {
  await visitor.page.keyboard.press("Control+o");
  const [chooser] = await Promise.all([
    visitor.page.waitForEvent("filechooser"),
    visitor.press("Choose a file"),
  ]);
  await chooser.setFiles(file);
}

test("two tabs that go on with one game both keep their moves", async (t) => {
  const { visit } = await arrive(t, browser, DESKTOP);
  const first = await visit();
  await first.begin(/^A friend/);
  await first.play("h8");
  const second = await visit();
  await second.play("c13");
  await first.play("m12", "m11");
  await second.play("c12");
  const points = (await savedGames(first)).map((text) => text.match(/\b[chm]\d+\b/g).join(" "));
  assert.deepEqual(points.sort(), ["h8 c13 c12", "h8 m12 m11"]);
});

const HINDRANCES = {
  "storage is full": () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  },
  "store nothing": () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  },
};
for (const [words, hinder] of Object.entries(HINDRANCES)) {
  test(`play goes on after one message of "${words}"`, async (t) => {
    const { context, visit } = await arrive(t, browser, DESKTOP);
    await context.addInitScript(hinder);
    const visitor = await visit();
    const status = visitor.page.getByRole("status");
    const said = [];
    for (const name of [/^I play them seriously/, /^A friend/, "Start"]) {
      await visitor.press(name);
      said.push(await status.textContent());
    }
    for (const point of ["h8", "h9", "h10", "h11"]) {
      await visitor.play(point);
      said.push(await status.textContent());
    }
    assert.equal(said.filter((text) => text.includes(words)).length, 1, said.join("\n"));
    assert.equal((await visitor.stones()).length, 4);
  });
}

test("a shared link opens in another browser and in the terminal, and a cut one is refused", async (t) => {
  const { context, visit, site } = await arrive(t, browser, DESKTOP);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const sender = await visit();
  await sender.begin(/Renju$/, /^A friend/);
  await sender.play("h8", "i9");
  await sender.press("Share");
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert(link.startsWith(`${site.url}#`), link);
  assert.match(
    (await desktop(t)).run(["convert", link, "--to", "sgf"]),
    /RU\[Renju\].*B\[hh\].*W\[ig\]/s,
  );

  const other = await arrive(t, browser, DESKTOP);
  const address = link.replace(site.url, other.site.url);
  const follower = await other.visit(address);
  assert.deepEqual(await follower.stones(), ["h8", "i9"]);
  await follower.page.goto(address.slice(0, -6));
  await follower.sees("its end is missing");
});

test("files open by the picker, a drop and a paste, and save as downloads", async (t) => {
  const visitor = await (await arrive(t, browser, DESKTOP)).visit();
  const { page } = visitor;
  await visitor.press(/^I am new/);
  await pick(visitor, {
    name: "대국.sgf",
    mimeType: "text/plain",
    buffer: Buffer.from("(;GM[4]SZ[15];B[hh]C[活三])"),
  });
  await visitor.waitForStones(1);
  await page.keyboard.press("Control+s");
  assert.match(await readFile(await download(visitor, "Save"), "utf8"), /B\[hh\].*C\[活三\]/s);

  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.sgf"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, text);
  await drop("(;GM[4]SZ[15];B[aa];W[bb])");
  await visitor.waitForStones(2);
  await drop("(;GM[4]SZ[15];B[aa];W[aa])");
  await visitor.sees("a15 is occupied");

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "h8 h9 h10");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await visitor.waitForStones(3);
});

test("everything goes to the desktop, and from there to another browser", async (t) => {
  const first = await (await arrive(t, browser, DESKTOP)).visit();
  await first.begin(/^A friend/);
  await first.play("h8", "i9");
  await first.press("Settings", /^Light theme/, "Close", "Saved games", "Export all");
  const { home, run } = await desktop(t);
  assert.match(run(["import", await download(first, "Save")]), /Imported 1 game/);
  run(["export", join(home, "all.json")]);

  const second = await (await arrive(t, browser, DESKTOP)).visit();
  await second.press("Close");
  await pick(second, join(home, "all.json"));
  await second.sees("Imported 1 game");
  const [before, after] = [await first.storedFiles(), await second.storedFiles()];
  assert(Object.keys(before).length >= 3);
  for (const name of Object.keys(before)) assert.equal(after[name], before[name], name);
});
