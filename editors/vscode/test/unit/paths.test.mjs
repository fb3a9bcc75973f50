import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { transform } from "esbuild";

/** Loads a module of the extension that imports nothing but types. */
async function load(name) {
  const source = fs.readFileSync(new URL(`../../src/${name}`, import.meta.url), "utf8");
  const { code } = await transform(source, { loader: "ts" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const { commandFor } = await load("desktop/command.ts");
const { patternFor } = await load("readings/globs.ts");

describe("the server's path on Windows", () => {
  const folders = { home: "C:\\Users\\Ada", workspace: "d:\\trees" };
  for (const [setting, command] of [
    ["lastleaf", "lastleaf"],
    ["lastleaf.exe", "lastleaf.exe"],
    ["C:\\tools\\lastleaf", "C:\\tools\\lastleaf"],
    ["C:/tools/lastleaf.exe", "C:\\tools\\lastleaf.exe"],
    [".\\bin\\lastleaf.exe", "d:\\trees\\bin\\lastleaf.exe"],
    ["~\\bin\\lastleaf.exe", "C:\\Users\\Ada\\bin\\lastleaf.exe"],
    ["\\\\host\\share\\lastleaf.exe", "\\\\host\\share\\lastleaf.exe"],
    [' "C:\\Program Files\\lastleaf.exe" ', "C:\\Program Files\\lastleaf.exe"],
    ['""', undefined],
  ]) {
    it(`may be ${setting}`, () => assert.equal(commandFor(setting, folders, path.win32), command));
  }
});

describe("a glob in the setting", () => {
  for (const [glob, pattern] of [
    ["*.in", "**/*.in"],
    ["./tests/*.in", "**/tests/*.in"],
    ["tests\\*.in", "**/tests/*.in"],
    [".\\tests\\*.in", "**/tests/*.in"],
    ["/work/*.in", "/work/*.in"],
    ["C:\\Work\\*.in", "c:/Work/*.in"],
    ["c:/Work/*.in", "c:/Work/*.in"],
    ["\\\\HOST\\Share\\*.in", "//host/Share/*.in"],
  ]) {
    it(`may be ${glob}`, () => assert.equal(patternFor(glob), pattern));
  }
});
