// `engines.node` in package.json says which versions of Node.js can build and test the extension.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import semver from "semver";

const REPOSITORY = path.resolve(import.meta.dirname, "..", "..", "..", "..");
const read = (file) => fs.readFileSync(path.join(REPOSITORY, file), "utf8");
const RANGE = JSON.parse(read("editors/vscode/package.json")).engines.node;
const LEAST_VERSIONS = RANGE.split("||").map((part) => semver.minVersion(part));

function scriptsTake(version) {
  const pretence = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const env = {
    ...process.env,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(pretence)}`,
  };
  return (
    spawnSync("bash", ["-c", ". editors/common.sh && has_new_node"], { cwd: REPOSITORY, env }).status === 0
  );
}

describe("the range of Node.js versions", () => {
  it("has none that a locked package refuses", () => {
    const { packages } = JSON.parse(read("editors/vscode/package-lock.json"));
    const refusals = Object.entries(packages)
      .filter(([, { engines }]) => engines?.node && !semver.subset(RANGE, engines.node))
      .map(([name, { engines }]) => `${name} needs ${engines.node}`);
    assert.deepEqual(refusals, []);
  });

  it("is what the scripts check", () => {
    for (const { major, minor } of LEAST_VERSIONS) {
      const justBefore = minor > 0 ? `${major}.${minor - 1}.9` : `${major - 1}.99.0`;
      for (const version of [justBefore, `${major}.${minor}.0`, `${major}.99.0`, `${major + 1}.0.0`]) {
        assert.equal(scriptsTake(version), semver.satisfies(version, RANGE), version);
      }
    }
  });

  it("is what the scripts and the manual say", () => {
    const names = LEAST_VERSIONS.map(({ major, minor }) =>
      minor > 0 ? `${major} (from ${major}.${minor})` : major,
    );
    const words = `Node.js ${names.join(", ")} or later`;
    for (const file of ["editors/test", "editors/try", "README.md", "docs/install.md"]) {
      assert.ok(read(file).replace(/\s+/g, " ").includes(words), `${file} should say: ${words}`);
    }
  });
});
