import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { Workbench } from "./workbench.mjs";

export const OAK = "root - trunk - fork\nfork: left right\nroot - stump\n";
export const OAK_WITH_HINTS = [
  "root Bob (4) - trunk Alice (3) - fork Alice (3)",
  "fork Alice (3): left Bob (5) right Bob (5)",
  "root Bob (4) - stump Bob (5)",
  "",
];

/** By default, only a file that is read as `.tree` shows the game. */
export const GAME_EVERYWHERE = { "lastleaf.view": "game" };
export const READING_STATUS = '[id="lastleaf.lastleaf.reading"]';
export const VIEW_STATUS = '[id="lastleaf.lastleaf.view"]';

export function example(name) {
  return fs.readFileSync(new URL(`../../../../examples/${name}`, import.meta.url), "utf8");
}

/** The vertices 1 to `size` in a row, an edge a line. */
export function pathOf(size) {
  return Array.from({ length: size - 1 }, (_, index) => `${index + 1} ${index + 2}\n`).join("");
}

/** One window for a suite, in which each test starts with no editor open. */
export function useWorkbench(options) {
  const code = new Workbench();
  before(() => code.start(options));
  beforeEach(() => code.reset());
  afterEach(async (test) => {
    if (test.passed || !code.page) return;
    const file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "lastleaf-failure-")), "screen.png");
    await code.page.screenshot({ path: file });
    test.diagnostic(`The screen at the failure: ${file}`);
  });
  after(() => code.stop());
  return code;
}
