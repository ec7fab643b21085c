// The desktop's programs and their helpers, each ended and cleared away with its test.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { SITE } from "./server.js";
import { until } from "./visitor.js";

const PROGRAMS = process.env.XTASK_PROGRAMS ?? join(SITE, "../debug");
export const INAROW = join(PROGRAMS, "inarow");

const folders = mkdtempSync(join(tmpdir(), "inarow-"));
process.on("exit", () => rmSync(folders, { recursive: true }));

export function newFolder() {
  return mkdtempSync(join(folders, "test-"));
}

/** A running program, with a home of its own. */
export class Program {
  output = "";

  constructor(test, path, words, variables = {}) {
    const env = { ...process.env, INAROW_HOME: newFolder(), ...variables };
    this.child = spawn(path, words, { env });
    this.ended = once(this.child, "close");
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.output += text));
    }
    test.after(() => this.stop());
  }

  async stop() {
    this.child.kill();
    await this.ended;
  }

  /** Waits until its output matches, and returns the match. */
  async says(pattern) {
    await until(() => this.output.match(pattern), pattern).catch((fault) => {
      throw new Error(`${fault.message}, in: ${this.output.slice(-2000)}`);
    });
    return this.output.match(pattern)[0];
  }
}

/** It finds the site by itself. */
export async function startServer(test, flags = ["--listen", "0"]) {
  const server = new Program(test, INAROW, ["serve", ...flags]);
  server.url = await server.says(/http:\S+(?=\n)/);
  return server;
}

/** The window, on a screen of its own. */
export class Window extends Program {
  static async open(test, words) {
    const flags = "-displayfd 1 -nolisten tcp -screen 0 1100x740x24".split(" ");
    const DISPLAY = `:${await new Program(test, "Xvfb", flags).says(/^\d+(?=\n)/m)}`;
    const variables = { DISPLAY, INAROW_GUI_TRACE: "1" };
    const window = new Window(test, join(PROGRAMS, "inarow-gui"), words, variables);
    window.tool = (name, words) => execFileSync(name, words, { env: { ...process.env, DISPLAY } });
    return window;
  }

  /** What it has last reported of itself. */
  get frame() {
    return JSON.parse(this.output.split("\n").findLast((line) => /^\{.*\}$/.test(line)) ?? "{}");
  }

  click(place) {
    const [x, y] = this.frame.places[place].map(Math.round);
    this.tool("xdotool", `mousemove ${x} ${y} click 1`.split(" "));
  }

  photograph() {
    return this.tool("import", ["-window", "root", "png:-"]);
  }
}

/** Reads the QR code in the pictures that `photograph` takes, as a camera would. */
export async function scan(photograph) {
  let text;
  await until(async () => {
    const input = await photograph();
    try {
      text = execFileSync("zbarimg", ["-q", "--raw", "png:-"], { input, stdio: "pipe" });
    } catch {
      // It is not on the screen yet.
    }
    return text;
  }, "a QR code");
  return text.toString().trim();
}
