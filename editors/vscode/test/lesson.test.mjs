import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { becomes } from "./support/eventually.mjs";
import { example, OAK, useWorkbench } from "./support/suite.mjs";

describe("a lesson", () => {
  const code = useWorkbench({
    window: { viewport: { width: 1400, height: 900 } },
    settings: { "editor.minimap.enabled": true, "workbench.colorTheme": "Light Modern" },
  });
  const eye = (label) =>
    code.page.locator(".editor-group-container.active .editor-actions").getByLabel(label);
  const tab = (name) => code.page.locator(".tab", { hasText: name });
  const lenses = () => code.textOf(".codelens-decoration");
  const title = () => code.preview.locator(".title").textContent();
  const button = (name) => code.preview.getByRole("button", { name, exact: true });

  async function showAnswersAgain() {
    await code.run("lastleaf: Show Answers");
    await eye("Hide Answers").waitFor();
  }

  /** Notes every lens that names a player, however briefly it is on the screen. */
  function watchForAnswers() {
    return code.page.evaluateHandle(() => {
      const seen = new Set();
      const look = () => {
        for (const { textContent } of document.querySelectorAll(".codelens-decoration")) {
          if (/Alice|Bob/.test(textContent)) seen.add(textContent);
        }
      };
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
  }

  it("shows no hidden answer in a file that was in the background", async () => {
    await code.open("behind.tree", OAK);
    await becomes(lenses, "6 vertices · Alice wins at trunk, fork");
    await code.open("front.tree", "x y");
    await becomes(lenses, "2 vertices · Alice wins at x, y");
    await eye("Hide Answers").click();
    await becomes(lenses, "");
    await code.shows(["x y"]);

    const seen = await watchForAnswers();
    await tab("behind.tree").click();
    await code.shows(OAK.split("\n"));
    const leaks = await seen.evaluate((texts) => [...texts]);
    await showAnswersAgain();
    assert.deepEqual(leaks, []);
    await becomes(lenses, "6 vertices · Alice wins at trunk, fork");
  });

  it("shows none in a preview that another tab has covered", async () => {
    await code.open("covered.tree", OAK);
    await code.openPreview();
    await becomes(title, /Bob wins/);
    await button("Fit").click();
    await code.run("View: Move Editor into Previous Group");
    await tab(/^covered/).click();
    await eye("Hide Answers").click();
    await becomes(title, "6 vertices");
    await showAnswersAgain();
  });

  it("has an eye over the preview too, which is shut while the answers are hidden", async () => {
    await code.open("eye.tree", OAK);
    await becomes(lenses, /Alice wins/);
    await code.openPreview();
    await button("Fit").click();
    await code.page.locator(".editor-group-container.active .tab", { hasText: "Preview" }).waitFor();
    assert.match(await eye("Hide Answers").getAttribute("class"), /codicon-eye(?!-)/);
    await eye("Hide Answers").click();
    await becomes(title, "6 vertices");
    assert.match(await eye("Show Answers").getAttribute("class"), /codicon-eye-closed/);
    await code.shows(OAK.split("\n"));
    await becomes(lenses, "");
    await code.photograph("eye-shut");
    await eye("Show Answers").click();
    await becomes(title, /Bob wins/);
  });

  it("keeps the whole tour in sight beside the preview, even after a game", async () => {
    const tour = example("tour.tree");
    await code.open("tour.tree", tour);
    await code.openPreview();
    await code.goTo(8, 1);
    await becomes(title, /picks root/);
    await button("New game").click();
    for (const [index, leaf] of ["left", "right"].entries()) {
      await button(`Remove ${leaf}`).click();
      await becomes(title, new RegExp(`after ${2 * index + 2} moves`));
    }
    await becomes(async () => (await code.lines()).join(), /Bob has won/);
    await code.photograph("tour");

    const wholeComments = await code.editor.evaluate((editor) => {
      const [left, right] = [".margin", ".minimap"].map((it) =>
        editor.querySelector(it).getBoundingClientRect(),
      );
      const comments = [...editor.querySelectorAll(".view-line > span")].filter(
        (it) => it.textContent[0] === "#",
      );
      const boxes = comments.map((comment) => comment.getBoundingClientRect());
      return boxes.filter(
        (box) => box.left >= left.right && box.right <= right.left && box.bottom <= right.bottom,
      ).length;
    });
    assert.equal(wholeComments, tour.match(/^#/gm).length);
  });
});
