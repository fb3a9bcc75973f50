import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { becomes } from "./support/eventually.mjs";
import {
  example,
  GAME_EVERYWHERE,
  pathOf,
  READING_STATUS,
  useWorkbench,
  VIEW_STATUS,
} from "./support/suite.mjs";

const QUERIES = example("queries.in");
const LAYOUT = "n q, values, edges, skip q";
const TWO_ROWS = "4\n1 1 2\n1 2 3\n";

describe("a file that is opened again", () => {
  const code = useWorkbench({
    settings: { ...GAME_EVERYWHERE, "git.enabled": true },
    prepare() {
      code.write("mended.tree", "a - b - c - a\n");
      const git = (...args) => execFileSync("git", args, { cwd: code.folder, stdio: "ignore" });
      git("init");
      git("add", "mended.tree");
    },
  });
  const isReadAs = (reading) => becomes(() => code.textOf(READING_STATUS), reading);
  const hasTab = (name) => becomes(() => code.textOf(".tabs-container .tab.active .label-name"), name);

  async function treat(name, text) {
    await code.open(name, text);
    await code.run("lastleaf: Treat This File as a Tree");
  }

  async function choose(reading) {
    await code.page.locator(READING_STATUS).click();
    await code.quickPickRow(reading).click();
    await isReadAs(reading);
  }

  async function untitled(text) {
    await code.openUntitledTree();
    await isReadAs("tree");
    await code.page.keyboard.insertText(text);
  }

  async function saveAs(name) {
    await code.run("File: Save As...");
    await code.answerFileDialog(path.join(code.folder, name), "mended.tree");
    await hasTab(name);
  }

  it("keeps an untitled buffer's reading through a reload, and under any name", async () => {
    await untitled(TWO_ROWS);
    await choose("n, parents, values");
    await code.backsUp(TWO_ROWS);
    await code.reload();
    await code.showsLine("4 1: Alice (2)");
    for (const name of ["saved.csv", "saved.tree", "saved.in"]) {
      await saveAs(name);
      await code.showsLine("4 1: Alice (2)");
      await isReadAs("n, parents, values");
    }
    await code.reset();
    await code.open("saved.csv", TWO_ROWS);
    await code.showsLine("4 1: Alice (2)");
  });

  it("keeps a tree that is saved under another language's name", async () => {
    await untitled("a - b");
    await code.showsLine("a Alice (1) - b Alice (1)");
    await saveAs("pair.json");
    await code.showsLine("a Alice (1) - b Alice (1)");
    await code.reload();
    await code.showsLine("a Alice (1) - b Alice (1)");
  });

  it("keeps the reading when the file or its folder is renamed", async () => {
    await treat("rows.txt", TWO_ROWS);
    await isReadAs("auto");
    await choose("n, parents, values");
    await code.rename("rows.txt", "moved.in");
    await hasTab("moved.in");
    await code.showsLine("4 1: Alice (2)");

    await treat("park.csv", "from,to\ngate,pond\n");
    await isReadAs("csv");
    await code.rename("park.csv", "park.txt");
    await hasTab("park.txt");
    await code.showsLine("gate Alice (1),pond Alice (1)");
    await isReadAs("csv");

    await code.pick(code.write("old/inner.in", QUERIES), "inner.in");
    await hasTab("inner.in");
    await code.run("lastleaf: Treat This File as a Tree");
    await isReadAs(LAYOUT);
    await code.reset();
    await code.rename("old", "new");
    await code.pick(path.join(code.folder, "new", "inner.in"), "inner.in");
    await code.showsLine("1 Bob (4) 2 Bob (5)");
  });

  it("keeps a guessed layout through a restart and a reload in the middle of an edit", async () => {
    await treat("sample.in", QUERIES);
    await isReadAs(LAYOUT);
    await code.goTo(7, 3);
    await code.press("Delete");
    await code.showsLine("1 Bob (3)? 2 Bob (4)?");
    await code.run("lastleaf: Restart Server");
    await code.showLog();
    await becomes(() => code.log(), /read again reading="n q, values/);
    await code.run("View: Toggle Panel Visibility");
    await code.showsLine("1 Bob (3)? 2 Bob (4)?");
    await code.backsUp("sample.in");
    await code.reload();
    await code.showsLine("1 Bob (3)? 2 Bob (4)?");
    await isReadAs(LAYOUT);
    await code.goTo(7, 3);
    await code.type("6");
    await code.showsLine("3 Alice (2) 6 Bob (5)");
  });

  it("keeps a file's view and root through a restart, a reload, new names and a new language", async () => {
    const hangsFromC = () => code.showsLine("a - b a · depth 2 · size 1");
    await code.open("pinned.tree", "a - b\nb - c\n");
    await code.page.locator(VIEW_STATUS).click();
    await code.goTo(2, 5);
    await code.takeAction("the root");
    await hangsFromC();
    await code.restartServer();
    await hangsFromC();
    await code.reset();
    await code.reload();
    await code.open("pinned.tree", "a - b\nb - c\n");
    await hangsFromC();
    await saveAs("copied.tree");
    await hangsFromC();
    await code.reset();
    await code.rename("copied.tree", "renamed.tree");
    await code.open("renamed.tree", "a - b\nb - c\n");
    await hangsFromC();

    // Another format has another language, for which VS Code closes the file and opens it again.
    await code.press("Control+a");
    await code.paste("graph {\na -- b\nb -- c\n}\n");
    await becomes(() => code.textOf('[id="status.editor.mode"]'), /another format/);
    await code.goTo(2, 1);
    await code.type("x");
    await code.showsLine("xa -- b xa · depth 2 · size 1");
  });

  it("keeps the layout of an input that lacks an edge, and gives it up for another problem's", async () => {
    await treat("short.in", QUERIES);
    await isReadAs(LAYOUT);
    await code.goTo(7, 1);
    await code.press("Control+Shift+k", "Control+s");
    await becomes(() => code.read("short.in"), QUERIES.replace("3 6\n", ""));
    await code.editor.locator(".squiggly-error").first().waitFor();
    for (const [text, reading] of [
      [code.read("short.in"), LAYOUT],
      ["5 1\n7 7 7 7 7\n1 2\n1 3\n", LAYOUT],
      ["4\n1 1 2\n", "n, parents"],
    ]) {
      await code.reset();
      await code.open("short.in", text);
      await isReadAs(reading);
    }
  });

  it("passes no choice from a deleted file to a new one of its name", async () => {
    const language = () => code.textOf('[id="status.editor.mode"]');
    await treat("gone.txt", TWO_ROWS);
    await isReadAs("auto");
    await choose("n, parents, values");
    await code.open("gone.tree", "a - b\n");
    await code.showsLine("a Alice (1) - b Alice (1)");
    await code.page.locator(VIEW_STATUS).click();
    await code.showsLine("a - b b · depth 1 · size 1");
    // The preview keeps the file open in VS Code after its tab is closed.
    await code.openPreview();
    await code.closeTab("gone.tree");
    await code.reset();
    for (const name of ["gone.txt", "gone.tree"]) fs.rmSync(path.join(code.folder, name));

    await code.open("gone.txt", TWO_ROWS);
    await becomes(language, "Plain Text");
    await code.run("lastleaf: Treat This File as a Tree");
    await isReadAs("auto");
    await code.open("gone.tree", "a - b\n");
    await code.showsLine("a Alice (1) - b Alice (1)");
  });

  it("keeps the pin on a root that is renamed", async () => {
    await code.open("root.tree", "a - b\nb - c\n");
    await code.page.locator(VIEW_STATUS).click();
    await code.goTo(2, 5);
    await code.takeAction("the root");
    await code.showsLine("a - b a · depth 2 · size 1");
    async function renameRoot() {
      await code.goTo(2, 5);
      await code.summon(["F2"], ".rename-box", "");
      await code.page.locator(".rename-box input").fill("top");
      await code.press("Enter");
      await code.showsLine("b - top b · depth 1 · size 2");
    }
    await renameRoot();
    await code.page.locator(".tab.dirty").click({ button: "middle" });
    await code.page.getByRole("button", { name: "Don't Save" }).click();
    await code.open("root.tree", "a - b\nb - c\n");
    await code.showsLine("a - b a · depth 2 · size 1");

    await renameRoot();
    await code.press("Control+s");
    await becomes(() => code.read("root.tree"), /top/);
    await code.reset();
    await code.open("root.tree", code.read("root.tree"));
    await code.showsLine("b - top b · depth 1 · size 2");
  });

  it("takes no other file for a copy because it has the same text", async () => {
    await code.open("sol.py", "");
    await code.type(" ");
    await code.open("empty.tree", "");
    await isReadAs("tree");
    await code.run("File: Save All Files");
    await becomes(() => code.read("sol.py"), " ");
    // The extension has heard of the saving by the time that it has answered a later edit.
    await code.type("a b");
    await code.showsLine("a Alice (1) b Alice (1)");
    await code.open("sol.py", " ");
    await becomes(() => code.textOf('[id="status.editor.mode"]'), "Python");
  });

  it("shows hints in a large contest input after one click", async () => {
    await treat("large.in", `300010\n${pathOf(300_010)}`);
    const remedy = code.page.getByRole("button", { name: "Turn Off and Reopen" });
    await remedy.waitFor();
    await code.photograph("large");
    await remedy.click();
    await code.showsLine("1 Bob (300009) 2 Bob (300008)");
  });

  it("adds no problems for the old side of a diff", async () => {
    await code.open("mended.tree", "a - b - c - d\nd d\n");
    await code.editor.locator(".squiggly-error").waitFor();
    await code.page.locator('.explorer-item[aria-label*="mended.tree"][aria-label*="Modified"]').waitFor();
    await code.run("Git: Open Changes");
    const oldSide = code.page.locator(".editor.original .monaco-editor").first();
    await becomes(async () => (await code.lines(oldSide))[0], /^a Bob \(2\)\?/);
    await code.run("Problems: Focus on Problems View");
    await becomes(() => code.textOf(".markers-panel"), /joins `d` to itself/);
    await code.photograph("diff");
    assert.doesNotMatch(await code.textOf(".markers-panel"), /cycle/);
  });
});
