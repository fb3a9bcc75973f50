import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { becomes, eventually } from "./support/eventually.mjs";
import { useWorkbench } from "./support/suite.mjs";

const STAR = "4\n1 2 5\n1 3 6\n1 4 7\n";

describe("a program's output", () => {
  const code = useWorkbench({ settings: { "files.simpleDialog.enable": true } });
  const find = (selector) => code.preview.locator(selector);
  const outputs = () => find(".output").allTextContents();
  const shows = (tokens) =>
    becomes(
      outputs,
      tokens.map((token) => `= ${token}`),
    );
  const says = (words) => becomes(() => find("#overlay-status").innerText(), words);

  async function answer(question, row) {
    await code.page.getByText(question).waitFor();
    await code.quickPickRow(row).click();
  }

  it("is compared with the expected one, and followed on disk", async (test) => {
    test.after(() => code.configure({}));
    const output = code.write("star.out", "4 1 7 1\n");
    code.write("star.ans", "4 1 1 1\n");
    code.write("other.out", "");
    await code.open("star.in", STAR);
    await code.run("lastleaf: Treat This File as a Tree");
    await code.run("lastleaf: Show a Program's Output on the Tree");
    await becomes(
      () => code.quickPickRow("").locator(".label-name").allInnerTexts(),
      ["star.out", "star.ans", "Browse…", "other.out"],
    );
    await answer("the program's output?", "star.out");
    await answer("the expected output?", "star.ans");
    await says("Output: star.out · Expected: star.ans");
    await becomes(() => find(".differs .name").allTextContents(), ["3"]);
    assert.deepEqual(await outputs(), ["= 4", "= 1", "7 ≠ 1", "= 1"]);
    await code.forEachTheme(async (theme) => {
      await eventually(async () => {
        assert.equal(
          await code.paintOf(".differs .card", "stroke"),
          await code.themeColour("errorForeground"),
        );
      });
      await code.photograph(`overlay-${theme}`);
    });

    code.write("star.ans", "4 1 7 1\n");
    await shows(["4", "1", "7", "1"]);
    fs.writeFileSync(output, "4 1 7\n");
    await says(/\b3\b.*\b4\b|\b4\b.*\b3\b/);
    await shows([]);
    await code.photograph("miscounted-output");
    fs.writeFileSync(output, Buffer.from([0x7f, 0xff, 0x00]));
    await says("star.out cannot be read: it is not UTF-8 text.");
    fs.writeFileSync(output, "\ufeff4 1 7 1\r\n", "utf16le");
    await shows(["4", "1", "7", "1"]);

    await code.preview.getByRole("button", { name: "Clear" }).click();
    await shows([]);
    await find("#overlay").waitFor({ state: "hidden" });
  });

  it("is followed outside the workspace, through deletion, a restart and a new language", async () => {
    const outside = code.write("../build/[1].txt", "a b c d\n");
    await code.open("outside.in", STAR);
    await code.openPreview();
    await code.preview.getByRole("button", { name: "Output…" }).click();
    await answer("the program's output?", "Browse…");
    await code.answerFileDialog(outside, "outside.in");
    await answer("the expected output?", "Do not compare");
    await shows(["a", "b", "c", "d"]);

    fs.renameSync(code.write("../build/new.txt", "e f g h\n"), outside);
    await shows(["e", "f", "g", "h"]);
    fs.rmSync(outside);
    await says("[1].txt cannot be read: it does not exist.");
    await shows([]);
    fs.writeFileSync(outside, "i j k l\n");
    await shows(["i", "j", "k", "l"]);
    fs.rmSync(path.dirname(outside), { recursive: true });
    await shows([]);
    code.write("../build/[1].txt", "<b> m n o\n");
    await shows(["<b>", "m", "n", "o"]);

    await code.restartServer();
    await shows(["<b>", "m", "n", "o"]);
    await code.goTo(1, 1);
    await code.press("Control+a");
    await code.paste("graph {\nhub -- x\nhub -- y\nhub -- z\n}\n");
    await becomes(() => code.textOf('[id="status.editor.mode"]'), /another format/);
    await code.goTo(3, 8);
    await becomes(() => find(".marked .name").allTextContents(), ["y"]);
    await shows(["<b>", "m", "n", "o"]);

    await code.run("lastleaf: Clear the Program's Output");
    await shows([]);
  });
});
