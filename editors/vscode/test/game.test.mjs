import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import { becomes } from "./support/eventually.mjs";
import { OAK, OAK_WITH_HINTS, useWorkbench } from "./support/suite.mjs";

describe("a game in the preview", () => {
  const code = useWorkbench();
  const find = (selector) => code.preview.locator(selector);
  const button = (name) => code.preview.getByRole("button", { name, exact: true });
  const card = (name) => find(".vertex").filter({ has: code.preview.getByText(name, { exact: true }) });
  const title = () => find(".title").textContent();
  const prompt = () => find("#prompt").textContent();
  const names = async (selector) => (await find(`${selector} .name`).allTextContents()).sort();
  const gameLine = async () => (await code.lines())[0];
  const places = () =>
    find(".card").evaluateAll((cards) => cards.map((it) => JSON.stringify(it.getBoundingClientRect())));

  async function start(name, line, { solverAnswers }) {
    await code.open(name, `${line}\n${OAK}`);
    await code.openPreview();
    await code.preview.getByLabel("Solver answers").setChecked(solverAnswers);
  }

  async function remove(leaf, movesAfter) {
    await button(`Remove ${leaf}`).click();
    await becomes(title, new RegExp(`after ${movesAfter} move`));
  }

  it("is won by clicking leaves, and no vertex moves meanwhile", async () => {
    await start("both.tree", "@play trunk: # ours", { solverAnswers: false });
    assert.deepEqual(await names(".playable"), ["left", "right", "stump"]);
    await button("Fit").click();
    const before = await places();
    for (const [index, leaf] of ["left", "stump", "root", "right", "fork"].entries()) {
      await becomes(prompt, `${index % 2 ? "Bob" : "Alice"} to move: click a leaf.`);
      await remove(leaf, index + 1);
      assert.deepEqual(await places(), before);
    }
    await becomes(prompt, "Alice has won.");
    await becomes(
      gameLine,
      "@play trunk: left (A1) stump (B2) root (A3, blunder) right (B4, blunder) fork (A5) · Alice has won # ours",
    );
    assert.equal(await card("right").locator(".answer").textContent(), "4. Bob");
    await code.photograph("game-won");
  });

  it("is lost to the solver, taken back and begun again", async () => {
    await start("solver.tree", "@play root:", { solverAnswers: true });
    await remove("left", 2);
    await remove("right", 4);
    await becomes(prompt, "Bob has won.");
    await becomes(gameLine, "@play root: left (A1) stump (B2) right (A3) root (B4) · Bob has won");
    assert.deepEqual([await names(".playable"), await names(".alice")], [[], []]);
    assert.ok(await button("Let the solver move").isDisabled());
    await code.photograph("game-lost");

    await button("Take back").click();
    await becomes(gameLine, "@play root: left (A1) stump (B2) · Alice to move, Bob wins");
    await button("New game").click();
    await becomes(title, /after 0 moves/);
    await remove("right", 2);
    await becomes(
      async () => (await code.lines()).slice(0, 2).map((line) => line.split(" (")[0]),
      ["@play root: left", "@play root: right"],
    );
  });

  it("lets the solver move alone, and undoes and redoes that from the preview", async () => {
    await start("alone.tree", "@play trunk:", { solverAnswers: true });
    const played = "@play trunk: left (A1) · Bob to move, Alice wins";
    await button("Let the solver move").click();
    await becomes(gameLine, played);
    await becomes(prompt, "Bob to move: click a leaf.");
    await code.press("Control+z");
    await becomes(gameLine, "@play trunk: · Alice to move, Alice wins");
    await becomes(title, /after 0 moves/);
    await becomes(() => find("body").evaluate(() => document.hasFocus()), true);
    await code.press("Control+Shift+z");
    await becomes(gameLine, played);
  });

  it("keeps a file's CRLF endings, also through an undo and a redo", async () => {
    const text = "hub: ash birch\r\nbirch - cedar - elm\r\n";
    await code.open("crlf.tree", text);
    await code.openPreview();
    await button("New game").click();
    await becomes(title, /after 0 moves/);
    await button("Let the solver move").click();
    await becomes(title, /after 1 move/);
    await code.press("Control+z", "Control+z");
    await becomes(async () => (await code.lines()).length, 3);
    await code.press("Control+y", "Control+y");
    await becomes(title, /after 1 move/);
    await code.goTo(1, 1);
    await code.press("Control+s");
    await becomes(() => code.read("crlf.tree"), `${text}@play hub: elm\r\n`);
  });

  it("steps back and forth", async () => {
    await start("past.tree", "@play trunk: left stump", { solverAnswers: true });
    await becomes(title, /after 2 moves/);
    await code.goTo(1, 15);
    await becomes(prompt, /^After move 1 of 2\./);
    await button("Step back").click();
    await becomes(title, /after 0 moves/);
    for (const removed of [["left"], ["left", "stump"]]) {
      await code.press(">");
      await becomes(() => names(".removed"), removed);
    }
    await remove("right", 4);
  });

  it("goes on from the position that is shown", async () => {
    await code.open("branch.tree", "@play h: a b c d e f\nh: a b c d e f g");
    await code.openPreview();
    await code.preview.getByLabel("Solver answers").uncheck();
    const moves = async () => (await gameLine()).match(/\w(?= \()/g).join(" ");
    const stepBackTo = async (from, to) => {
      for (let shown = from - 1; shown >= to; shown -= 1) {
        await button("Step back").click();
        await becomes(title, new RegExp(`after ${shown} move`));
      }
    };
    await stepBackTo(6, 2);
    await button("Take back").click();
    await becomes(moves, "a b");
    await becomes(prompt, "Alice to move: click a leaf.");
    await stepBackTo(2, 1);
    await code.photograph("game-earlier");
    await remove("g", 2);
    await becomes(moves, "a g");
  });

  it("loses no undo or redo when the keys come quickly", async () => {
    await code.open("quick.tree", "@play h:\nh: a b c d e f g");
    await code.openPreview();
    await code.preview.getByLabel("Solver answers").uncheck();
    for (const [index, leaf] of [..."abcdef"].entries()) await remove(leaf, index + 1);
    for (const pause of [150, 30]) {
      for (const [key, movesAfter] of [
        ["Control+z", 1],
        ["Control+Shift+z", 6],
      ]) {
        await becomes(() => find("body").evaluate(() => document.hasFocus()), true);
        for (let press = 0; press < 5; press += 1) {
          await code.press(key);
          await code.page.waitForTimeout(pause);
        }
        await becomes(title, new RegExp(`after ${movesAfter} move`));
      }
    }
  });

  it("lets no key that follows an undo reach the text", async () => {
    await code.open("sweep.tree", "@play h:\nh: a b c d e f g");
    await code.openPreview();
    await code.preview.getByLabel("Solver answers").uncheck();
    await remove("a", 1);
    for (const key of ["x", "Enter"]) {
      for (let pause = 0; pause <= 150; pause += 15) {
        await remove("b", 2);
        await code.press("Control+z");
        await code.page.waitForTimeout(pause);
        await code.press(key);
        await becomes(title, /after 1 move/);
      }
    }
    await code.run("File: Save All Files");
    await becomes(() => code.read("sweep.tree"), "@play h: a\nh: a b c d e f g");
  });

  it("undoes nothing that was typed, and nothing in a file whose tab is closed", async () => {
    const NOTHING = "The preview has no edit of its own to undo.";
    await start("closed.tree", "@play trunk:", { solverAnswers: false });
    await remove("left", 1);
    await code.goTo(1, 1);
    await code.press("End");
    await code.type(" stump");
    await becomes(title, /after 2 moves/);
    await button("Fit").click();
    await code.press("Control+z");
    await becomes(prompt, NOTHING);

    // The second time, the preview itself has kept the file open.
    for (const [index, leaf] of ["right", "fork"].entries()) {
      await remove(leaf, index + 3);
      await code.run("File: Save All Files");
      await becomes(() => code.read("closed.tree"), new RegExp(`${leaf}\n`));
      await code.closeTab("closed.tree");
      await button("Fit").click();
      await code.press("Control+z");
      await becomes(prompt, NOTHING);
      assert.deepEqual(await code.tabs(), ["Preview closed.tree"]);
      assert.match(await title(), new RegExp(`after ${index + 3} moves`));
    }
  });

  it("opens a closed file for a move, which can then be undone", async (test) => {
    test.after(() => code.configure({}));
    code.configure({ "files.autoSave": "afterDelay" });
    await start("shut.tree", "@play trunk:", { solverAnswers: false });
    await code.closeTab("shut.tree");
    await remove("left", 1);
    assert.ok((await code.tabs()).includes("shut.tree"));
    await code.press("Control+z");
    await becomes(title, /after 0 moves/);
  });

  it("is played in an unsaved copy of an input, even if that is in the .tree format", async () => {
    const input = "3\n1 2\n2 3\n";
    await code.open("b.in", input);
    await code.openPreview();
    await code.goTo(3, 1);
    await becomes(title, /picks 2/);
    await button("New game").click();
    await becomes(title, /^Game for 2 after 0 moves/);
    assert.ok(await find("body").evaluate(() => document.hasFocus()));
    await code.preview.getByLabel("Solver answers").check();
    await remove("1", 2);
    await becomes(async () => (await code.lines()).join(), /@play 2: 1/);
    await code.photograph("game-copy");
    assert.deepEqual(await code.page.locator(".tab.dirty").count(), 1);
    assert.doesNotMatch(await code.textOf(".tab.dirty"), /b\.in/);
    assert.deepEqual(
      fs.readdirSync(code.folder).filter((name) => /^b\b/.test(name)),
      ["b.in"],
    );
  });

  it("is shown again when its start is undone and redone, here or in the text", async () => {
    await code.open("again.tree", OAK);
    await code.openPreview();
    await button("New game").click();
    for (const focus of [() => undefined, () => code.run("View: Focus First Editor Group")]) {
      await becomes(title, /^Game for root/);
      await focus();
      await code.press("Control+z");
      await becomes(title, /^6 vertices/);
      await code.press("Control+Shift+z");
    }
    await becomes(title, /^Game for root/);
  });

  it("says why it cannot begin, with names as code", async () => {
    await code.open("unknown.tree", `@play "a\`b":\n${OAK}`);
    await code.openPreview();
    await becomes(prompt, 'This game cannot be shown: this tree has no vertex "a`b".');
    assert.deepEqual(await find("#prompt code").allTextContents(), ['"a`b"']);
    await code.photograph("game-unknown");
  });

  it("says when all of a stub's vertices are gone", async () => {
    const leaves = Array.from({ length: 120 }, (_, index) => index + 1);
    await code.open("stub.tree", `@play 0: ${leaves.slice(5).join(" ")}\n0: ${leaves.join(" ")}`);
    await code.openPreview();
    await becomes(() => find(".stub .answer").textContent(), "all gone");
  });

  it("keeps the position after an illegal move, and says why it is illegal", async () => {
    await start("illegal.tree", "@play trunk: left fork", { solverAnswers: false });
    await becomes(prompt, /^Move 2 is illegal: fork is not a leaf/);
    await button("Take back").click();
    await becomes(prompt, "Bob to move: click a leaf.");

    const cursorOf = (name) => card(name).evaluate((it) => getComputedStyle(it).cursor);
    assert.deepEqual([await cursorOf("right"), await cursorOf("fork")], ["pointer", "default"]);
    await card("left").click();
    await becomes(prompt, "left has already been removed in this game.");
    await card("fork").click();
    await becomes(prompt, /^fork is not a leaf: it is still joined to trunk and right/);
    await code.photograph("game-illegal");
    assert.match(await title(), /after 1 move/);
    await remove("right", 2);
  });

  it("is not rewound when its hidden tab comes back", async () => {
    await start("hidden.tree", "@play trunk: left", { solverAnswers: false });
    await code.goTo(1, 18);
    await code.open("notes.txt", "");
    await remove("stump", 2);
    await remove("right", 3);
    await code.page.locator(".tab", { hasText: /^hidden\.tree/ }).click();
    await becomes(() => code.cursor(), "Ln 1, Col 2");
    await becomes(prompt, "Bob to move: click a leaf.");
    assert.match(await title(), /after 3 moves/);
  });

  it("starts on a vertex, and gives no winner away while the answers are hidden", async () => {
    await code.open("blank.tree", OAK);
    await code.shows(OAK_WITH_HINTS);
    await becomes(() => code.marked(), ["trunk", "fork", "fork"]);
    await becomes(() => code.textOf(".codelens-decoration"), /Alice wins/);
    await code.page.locator(".pane-header", { hasText: "Outline" }).click();
    await becomes(() => code.textOf(".outline-tree"), /Alice wins at trunk, fork/);
    await code.openPreview();
    await code.run("lastleaf: Toggle Answers");
    await code.shows(OAK.split("\n"));
    await becomes(() => code.marked(), []);
    await becomes(title, "6 vertices");
    await becomes(() => code.textOf(".codelens-decoration"), "");
    await becomes(() => code.textOf(".outline-tree"), /6 vertices$/);

    await button("New game").click();
    await becomes(title, "Game for root after 0 moves · Alice to move");
    await code.photograph("game-blank");
    await code.goTo(1, 1);
    await code.summon(["Control+k", "Control+i"], ".monaco-hover", "Bob wins if Alice picks root");
    await code.run("lastleaf: Toggle Answers");
    await code.showsLine(OAK_WITH_HINTS[0]);
    await becomes(() => code.textOf(".outline-tree"), /Alice wins at trunk, fork/);
  });
});
