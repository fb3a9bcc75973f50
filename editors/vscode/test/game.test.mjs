import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { becomes } from "./support/eventually.mjs";
import { OAK, useWorkbench } from "./support/suite.mjs";

describe("a game in the preview", () => {
  const code = useWorkbench();
  const button = (name) => code.preview.getByRole("button", { name, exact: true });
  const title = () => code.preview.locator(".title").textContent();
  const prompt = () => code.preview.locator("#prompt").textContent();
  const leaves = async () => (await code.preview.locator(".playable .name").allTextContents()).sort();
  const gameLine = async () => (await code.lines())[0];

  async function start(name, line, { solverAnswers }) {
    await code.open(name, `${line}\n${OAK}`);
    await code.openPreview();
    await code.preview.getByLabel("Solver answers").setChecked(solverAnswers);
  }

  it("is played to its end by clicking leaves", async () => {
    await start("both.tree", "@play trunk: # ours", { solverAnswers: false });
    assert.deepEqual(await leaves(), ["left", "right", "stump"]);
    for (const [index, leaf] of ["left", "stump", "root", "right", "fork"].entries()) {
      await becomes(prompt, `${index % 2 ? "Bob" : "Alice"} to move: click a leaf.`);
      await button(`Remove ${leaf}`).click();
      await becomes(title, new RegExp(`after ${index + 1} move`));
    }
    await becomes(prompt, "Alice has won.");
    await becomes(
      gameLine,
      "@play trunk: left Alice stump Bob root Alice, blunder right Bob, blunder fork Alice · Alice has won # ours",
    );
  });

  it("is lost to the solver, which answers each move", async () => {
    await start("solver.tree", "@play root:", { solverAnswers: true });
    await button("Remove left").click();
    await becomes(title, /after 2 moves/);
    await becomes(gameLine, "@play root: left Alice stump Bob · Alice to move, Bob wins");
    await button("Remove right").click();
    await becomes(prompt, "Bob has won.");
    await becomes(gameLine, "@play root: left Alice stump Bob right Alice root Bob · Bob has won");
    assert.deepEqual(await leaves(), []);
    assert.ok(await button("Let the solver move").isDisabled());
  });

  it("lets the solver move alone, and undoes that like any edit", async () => {
    await start("alone.tree", "@play trunk:", { solverAnswers: true });
    await button("Let the solver move").click();
    await becomes(gameLine, /^@play trunk: (left|right) Alice · Bob to move, Alice wins$/);
    await becomes(prompt, "Bob to move: click a leaf.");
    await code.goTo(1, 1);
    await code.press("Control+z");
    await becomes(gameLine, "@play trunk: · Alice to move, Alice wins");
    await becomes(title, /after 0 moves/);
  });

  it("shows the position at the cursor, and offers moves only after the last", async () => {
    await start("past.tree", "@play trunk: left stump", { solverAnswers: true });
    await becomes(title, /after 2 moves/);
    await code.goTo(1, 15);
    await becomes(title, /after 1 move/);
    assert.deepEqual(await leaves(), []);
    assert.ok(await button("Let the solver move").isDisabled());
  });

  it("offers no move after an illegal one", async () => {
    await start("illegal.tree", "@play trunk: fork", { solverAnswers: true });
    await becomes(prompt, /^Not the line's last move/);
    assert.deepEqual(await leaves(), []);
  });
});
