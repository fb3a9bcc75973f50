import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import { becomes } from "./support/eventually.mjs";
import { OAK, OAK_WITH_HINTS, useWorkbench } from "./support/suite.mjs";

const SETTING = "lastleaf.answers.show";
const WORKSPACE = ".vscode/settings.json";

describe("the user's settings", () => {
  const code = useWorkbench({ settings: { [SETTING]: false } });
  const lenses = () => code.textOf(".codelens-decoration");
  const user = () => fs.readFileSync(code.server.userSettings, "utf8");
  const files = () => [user(), code.read(WORKSPACE)];

  function setForUser(value) {
    const settings = { ...JSON.parse(user()), [SETTING]: value };
    fs.writeFileSync(code.server.userSettings, JSON.stringify(settings, null, 4));
  }

  function setForTeam(value) {
    code.write(WORKSPACE, `{\n    // Ours.\n    "${SETTING}": ${value},\n    "editor.tabSize": 3\n}\n`);
  }

  async function showsAnswers() {
    await code.shows(OAK_WITH_HINTS);
    await becomes(lenses, "6 vertices · Alice wins at trunk, fork");
  }

  async function hidesAnswers(lens) {
    await code.shows(OAK.split("\n"));
    await becomes(lenses, lens);
  }

  it("are only read when the user has written them", async (test) => {
    test.after(() => code.configure({}));
    const before = user();
    await code.open("start.tree", OAK);
    await hidesAnswers("6 vertices");
    setForTeam(true);
    await showsAnswers();
    setForTeam(false);
    const written = code.read(WORKSPACE);
    await hidesAnswers("6 vertices");
    await code.reload();
    await hidesAnswers("6 vertices");
    assert.deepEqual(files(), [before, written]);
  });

  it("are as they were after the answers are hidden and shown", async (test) => {
    test.after(() => code.configure({}));
    await code.open("toggle.tree", OAK);
    for (const write of [() => setForUser(undefined), () => setForUser(true), () => setForTeam(true)]) {
      write();
      const before = files();
      // VS Code notices a changed file only after a while, and then at once in a new window.
      await code.reload();
      await showsAnswers();
      await code.run("lastleaf: Hide Answers");
      await hidesAnswers("");
      await code.run("lastleaf: Show Answers");
      await showsAnswers();
      await becomes(files, before);
    }

    // What a command has changed is the user's again once they have edited it.
    await code.run("lastleaf: Hide Answers");
    await becomes(() => code.read(WORKSPACE), /editor\.codeLens/);
    setForTeam(true);
    await showsAnswers();
    setForTeam(false);
    const before = files();
    await hidesAnswers("6 vertices");
    await code.run("lastleaf: Show Answers");
    await showsAnswers();
    await code.run("lastleaf: Hide Answers");
    await hidesAnswers("6 vertices");
    await becomes(files, before);
  });

  it("give a workspace that shows the answers its lenses, when they are hidden elsewhere", async () => {
    setForUser(undefined);
    await code.reload();
    await code.open("override.tree", OAK);
    await showsAnswers();
    await code.run("lastleaf: Hide Answers");
    await hidesAnswers("");
    setForTeam(true);
    const written = code.read(WORKSPACE);
    await showsAnswers();
    assert.equal(code.read(WORKSPACE), written);
  });
});
