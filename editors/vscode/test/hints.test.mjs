import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { becomes, eventually } from "./support/eventually.mjs";
import { OAK, OAK_WITH_HINTS, pathOf, useWorkbench } from "./support/suite.mjs";

describe("hints", () => {
  const code = useWorkbench();

  it("appear when a tree is opened, with Alice's vertices marked", async () => {
    await code.open("oak.tree", OAK);
    await code.shows(OAK_WITH_HINTS);
    await becomes(() => code.marked(), ["trunk", "fork", "fork"]);
  });

  it("change with typing, and so do the marks", async () => {
    await code.open("typing.tree", OAK);
    await becomes(() => code.marked(), ["trunk", "fork", "fork"]);
    await code.press("Control+End");
    await code.type("stump moss\n");
    await code.showsLine("root Bob (4) - trunk Bob (3) - fork Bob (4)");
    await becomes(() => code.marked(), []);
    await code.type("moss fern\n");
    await code.showsLine("root Alice (4) - trunk Alice (4) - fork Bob (5)");
    await becomes(() => code.marked(), ["root", "trunk", "root"]);
  });

  it("land after names that take two UTF-16 units a character", async () => {
    await code.open("wide.tree", '"🌳🌳" - 木 - "🍂" - Zürich');
    await code.shows(['"🌳🌳" Bob (3) - 木 Alice (2) - "🍂" Alice (2) - Zürich Bob (3)']);
    await becomes(async () => (await code.marked()).join(""), '木"🍂"');
  });

  it("are not cut off on a line with many", async () => {
    await code.open("fan.tree", "h: a b c d e f g");
    await code.shows([`h Alice (1): ${[..."abcdefg"].map((leaf) => `${leaf} Bob (7)`).join(" ")}`]);
  });

  it("follow the setting at once", async (test) => {
    test.after(() => code.configure({}));
    await code.open("setting.tree", OAK);
    await code.shows(OAK_WITH_HINTS);
    for (const [show, second, marked] of [
      ["off", "fork: left right", []],
      ["alice", "fork Alice (3): left right", ["trunk", "fork", "fork"]],
      ["first", "fork: left Bob (5) right Bob (5)", ["trunk", "fork"]],
      ["every", OAK_WITH_HINTS[1], ["trunk", "fork", "fork"]],
    ]) {
      code.configure({ "lastleaf.hints.show": show });
      await code.showsLine(second);
      await becomes(() => code.marked(), marked);
    }
  });

  it("mark each of two editors that show one file", async () => {
    await code.open("split.tree", `h: a b\n${"\n".repeat(500)}c h`);
    await code.run("View: Split Editor Right");
    const second = code.page.locator(".editor-instance > .monaco-editor").nth(1);
    await second.and(code.page.locator(".focused")).waitFor();
    await code.press("Control+End");
    await becomes(async () => (await code.lines(second)).at(-1), "c Bob (3) h Alice (1)");
    await becomes(() => code.marked(second), ["h"]);
    await becomes(() => code.marked(), ["h"]);
  });

  it("are drawn past line 300,000", async () => {
    await code.open("long.tree", `${pathOf(320_001)}160001 twig`);
    await code.showsLine("1 Bob (320001) 2 Bob (320000)");
    await code.press("Control+End");
    await code.showsLine("160001 Alice (160000) twig Bob (320001)");
    await becomes(() => code.marked(), ["160001"]);
  });

  it("are not to be had past 50 MiB, and a warning says so", async () => {
    await code.open("huge.tree", `# ${"-".repeat(1021)}\n`.repeat(51 * 1024));
    await becomes(
      () => code.textOf(".notification-list-item-message"),
      /huge\.tree gets no hints: .* 50 MiB/,
    );
  });

  it("mark Alice's vertices in a colour of their own in each kind of theme", async () => {
    await code.open("themes.tree", OAK);
    for (const [theme, kind, colour] of [
      ["Dark Modern", "vs-dark", "rgb(143, 245, 189)"],
      ["Default High Contrast Light", "hc-light", "rgb(4, 64, 31)"],
      ["Default High Contrast", "hc-black", "rgb(143, 245, 189)"],
      ["Light Modern", "vs", "rgb(5, 86, 47)"],
    ]) {
      await code.chooseTheme(theme, kind);
      await eventually(async () => {
        const coloured = (await code.runs()).flat().filter(({ color }) => color === colour);
        assert.deepEqual(
          coloured.map(({ text }) => text),
          ["trunk", "fork", "fork"],
        );
      });
    }
  });
});
