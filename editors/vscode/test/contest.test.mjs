import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { becomes } from "./support/eventually.mjs";
import { useWorkbench } from "./support/suite.mjs";

const STAR = "4\n1 2 5\n1 3 6\n1 4 7\n";
const PATH = "3\n1 2 8\n2 3 9\n";

describe("a contestant who goes between a program and its input", () => {
  const code = useWorkbench({ prepare: () => code.write("sol.cpp", "int main() {}\n") });
  const find = (selector) => code.preview.locator(selector);
  const button = (name) => code.preview.getByRole("button", { name, exact: true });
  const title = () => find(".title").textContent();
  const outputs = () => find(".output").allTextContents();
  const marked = () => find(".marked .name").allTextContents();
  const progress = () => find("#difference-count").innerText();

  /** Writes a test's input and both outputs, as a script would. */
  function run(stem, input, output, expected) {
    code.write(`${stem}.in`, input);
    code.write(`${stem}.out`, output);
    code.write(`${stem}.ans`, expected);
  }

  async function chooseOutputs(stem) {
    await button("Output…").click();
    await code.page.getByText("the program's output?").waitFor();
    await code.quickPickRow(`${stem}.out`).click();
    await code.page.getByText("the expected output?").waitFor();
    await code.quickPickRow(`${stem}.ans`).click();
    await find("#overlay").waitFor();
  }

  it("keeps the picture and its output when the input's tab is gone, and through a reload", async () => {
    run("a", STAR, "4 1 7 1", "4 1 1 1");
    await code.glanceAt("a.in");
    await code.openPreview();
    await chooseOutputs("a");
    await code.glanceAt("sol.cpp");
    await becomes(() => code.tabs(), ["sol.cpp", "Preview a.in"]);
    code.write("a.out", "4 1 8 1");
    await becomes(outputs, ["= 4", "= 1", "8 ≠ 1", "= 1"]);
    run("a", PATH, "3 2 0", "3 2 1");
    await becomes(outputs, ["= 3", "= 2", "0 ≠ 1"]);
    await code.photograph("beside-the-program");

    await code.reload();
    await becomes(outputs, ["= 3", "= 2", "0 ≠ 1"]);
    fs.renameSync(code.write("new.txt", STAR), path.join(code.folder, "a.in"));
    code.write("a.out", "4 1 1 1");
    code.write("a.ans", "4 1 1 1");
    await becomes(outputs, ["= 4", "= 1", "= 1", "= 1"]);
    await code.reload();
    await becomes(outputs, ["= 4", "= 1", "= 1", "= 1"]);
    assert.deepEqual(await code.tabs(), ["sol.cpp", "Preview a.in"]);

    await code.glanceAt("sol.cpp");
    await code.run("lastleaf: Open Preview to the Side");
    await button("Go to 3").click();
    await becomes(() => code.tabs(), ["a.in", "Preview a.in"]);
    await becomes(marked, ["3"]);
    await code.glanceAt("sol.cpp");
    await becomes(() => code.textOf('[id="status.editor.mode"]'), "C++");

    await code.glanceAt("a.ans");
    await code.run("lastleaf: Open Preview to the Side");

    fs.rmSync(path.join(code.folder, "a.in"));
    await becomes(() => find("#notice:not([hidden])").innerText(), "a.in has been deleted.");
    run("a", PATH, "3 2 0", "3 2 1");
    await becomes(outputs, ["= 3", "= 2", "0 ≠ 1"]);
  });

  it("lets go of a file that is given another language, for good", async () => {
    const isEmpty = () => becomes(() => find("#notice:not([hidden])").innerText(), /^Open a tree/);
    await code.open("notes.txt", "a b\n");
    await code.run("lastleaf: Open Preview to the Side");
    await becomes(title, /^2 vertices/);
    await code.run("Change Language Mode");
    await code.page.getByPlaceholder("Select Language Mode").fill("plaintext");
    await code.quickPickRow("Plain Text").first().click();
    await isEmpty();
    await code.reload();
    await isEmpty();
    assert.equal(await code.textOf('[id="status.editor.mode"]'), "Plain Text");
  });

  it("goes to a vertex of a closed input without covering the preview", async () => {
    await code.open("alone.in", PATH);
    await code.openPreview();
    await code.closeTab("alone.in");
    await button("Go to 3").click();
    await becomes(() => code.tabs(), ["Preview alone.in", "alone.in"]);
    assert.equal(await code.page.locator(".editor-group-container").count(), 2);
  });

  it("follows an input outside the workspace with no tab", async () => {
    await code.pick(code.write("../elsewhere/far.in", STAR), "far.in");
    await becomes(() => code.tabs(), ["far.in"]);
    await code.openPreview();
    await code.closeTab("far.in");
    for (const [input, size] of [
      [PATH, /^3 vertices/],
      [STAR, /^4 vertices/],
    ]) {
      code.write("../elsewhere/far.in", input);
      await becomes(title, size);
    }
  });

  it("has the output again after closing the file, and after renaming it or its folder", async () => {
    run("b", PATH, "3 2 0", "3 2 1");
    await code.glanceAt("b.in");
    await code.openPreview();
    await chooseOutputs("b");
    await code.reset();
    await code.rename("b.in", "renamed.in");
    await code.openPreview();
    await becomes(outputs, ["= 3", "= 2", "0 ≠ 1"]);
    await code.reset();

    run("old/c", STAR, "4 1 7 1", "4 1 1 1");
    await code.pick(path.join(code.folder, "old", "c.in"), "c.in");
    await becomes(() => code.tabs(), ["c.in"]);
    await code.openPreview();
    await chooseOutputs("c");
    await code.closeTab("c.in");
    await code.rename("old", "new");
    code.write("new/c.out", "4 1 9 1");
    await becomes(outputs, ["= 4", "= 1", "9 ≠ 1", "= 1"]);
  });

  it("steps through every difference, in any test", async () => {
    const edges = Array.from({ length: 299 }, (_, index) => `${Math.ceil((index + 1) / 3)} ${index + 2} 1\n`);
    const input = `3\n${PATH}300\n${edges.join("")}${PATH}`;
    const tokens = (wrong) =>
      Array.from({ length: 306 }, (_, index) => Number(wrong.includes(index))).join(" ");
    run("d", input, tokens([3 + 49, 3 + 249, 305]), tokens([]));
    await code.glanceAt("d.in");
    await code.openPreview();
    await chooseOutputs("d");
    await becomes(progress, "3 differences");
    await becomes(async () => await find("#canvas").textContent(), /first differs in test 2\./);

    async function shows(number, test, vertex) {
      await becomes(progress, `Difference ${number} of 3`);
      assert.match(await title(), new RegExp(`^test ${test} of 3`));
      assert.deepEqual(await marked(), [vertex]);
      const [card, view] = [await find(".marked .card").boundingBox(), await find("#viewport").boundingBox()];
      assert.ok(card.x >= view.x && card.x + card.width <= view.x + view.width);
      assert.ok(card.y >= view.y && card.y + card.height <= view.y + view.height);
    }
    await button("Next difference").click();
    await shows(1, 2, "50");
    assert.match(await find(".stub.differs .answer").textContent(), /^\+\d+ more, 1 differs$/);
    await code.photograph("first-difference");
    await button("Fit").click();
    await code.photograph("stub-with-a-difference");
    await code.press("d");
    await shows(2, 2, "250");
    await code.press("d", "d", "Shift+D");
    await shows(3, 3, "3");
    await button("Previous difference").click();
    await shows(2, 2, "250");

    code.write("d.out", tokens([]));
    await find("#differences").waitFor({ state: "hidden" });
    await becomes(async () => await find("#canvas").textContent(), /agrees with d\.ans at every vertex/);
    assert.match(await title(), /^test 2 of 3/);
  });
});
