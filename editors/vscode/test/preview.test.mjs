import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { becomes, eventually } from "./support/eventually.mjs";
import { OAK, pathOf, useWorkbench } from "./support/suite.mjs";
import { brightness } from "./support/workbench.mjs";

describe("the preview", () => {
  const code = useWorkbench({ settings: { "files.simpleDialog.enable": true } });
  const find = (selector) => code.preview.locator(selector);
  const button = (name) => code.preview.getByRole("button", { name, exact: typeof name === "string" });
  const title = () => find(".title").textContent();
  const names = async (selector) => (await find(`${selector} .name`).allTextContents()).sort();

  async function isInView(selector) {
    const [box, view] = [await find(selector).boundingBox(), await find("#viewport").boundingBox()];
    const isWithin = (start, size) =>
      box[start] > view[start] - 1 && box[start] + box[size] < view[start] + view[size] + 1;
    return isWithin("x", "width") && isWithin("y", "height");
  }

  async function preview(name, text) {
    await code.open(name, text);
    await code.openPreview();
  }

  it("follows typing and the cursor", async () => {
    await preview("follow.tree", OAK);
    await becomes(title, "6 vertices · If Alice picks root, Bob wins");
    assert.deepEqual(await names(".alice"), ["fork", "trunk"]);
    await code.goTo(2, 2);
    await becomes(title, "6 vertices · If Alice picks fork, she wins");
    await code.press("Control+End");
    await code.type("stump - moss - fern\n");
    await becomes(title, "8 vertices · Alice wins at root, trunk");
    await code.type("fern left");
    await becomes(() => find(".left-out").count(), 1);
  });

  it("follows the active file, and says when there is nothing to draw", async () => {
    await preview("empty.tree", "");
    await becomes(() => find("#notice").textContent(), /Nothing to draw yet/);
    await code.open("other.tree", "x y");
    await becomes(() => names(".vertex"), ["x", "y"]);
    await code.page.locator(".tab", { hasText: "Preview other.tree" }).waitFor();
  });

  it("jumps to a vertex by a click or by the keyboard", async () => {
    await preview("jump.tree", OAK);
    await button(/^Go to right/).click();
    await becomes(() => code.cursor(), "Ln 2, Col 12");
    await becomes(title, "6 vertices · If Alice picks right, Bob wins");
    await button(/^Go to trunk/).press("Enter");
    await becomes(() => code.cursor(), "Ln 1, Col 8");
  });

  it("unfolds a stub again and again in the same zoom and place, and folds it back", async () => {
    await preview("stubs.tree", pathOf(5000));
    const count = () => find(".vertex").count();
    await find(".stub").waitFor();
    const folded = await count();
    for (let round = 0; round < 2; round += 1) {
      const before = await count();
      const stub = find(".stub");
      const above = (await stub.locator("title").textContent()).replace("Show more below ", "");
      const place = async () => {
        const box = await button(new RegExp(`^Go to ${above},`))
          .locator(".card")
          .boundingBox();
        return [box.x, box.y, box.width].map(Math.round);
      };
      await button("Fit").click();
      const placeBefore = await place();
      await stub.click();
      await eventually(async () => assert.ok((await count()) > before));
      assert.deepEqual(await place(), placeBefore);
    }
    await button("Fold").click();
    await becomes(count, folded);
  });

  it("keeps its buttons in their places, so that a double click on Fold only folds", async () => {
    await preview("buttons.tree", pathOf(5000));
    const places = () =>
      find("#tools button").evaluateAll((buttons) => buttons.map((it) => [it.offsetLeft, it.offsetTop]));
    await find(".stub").waitFor();
    const [before, folded] = [await places(), await find(".vertex").count()];
    await find(".stub").click();
    await eventually(async () => assert.ok(await button("Fold").isEnabled()));
    assert.deepEqual(await places(), before);
    await button("Fold").dblclick({ delay: 150 });
    await becomes(() => find(".vertex").count(), folded);
    await button("Pin root").click();
    await eventually(async () => assert.ok(await button("Unpin").isEnabled()));
    await button("Switch view").click();
    await button("New game").waitFor({ state: "hidden" });
    assert.deepEqual(await places(), before);
    assert.equal(await code.page.locator(".tab.dirty").count(), 0);
  });

  it("is fitted again after folding, and for another test, which its title names", async () => {
    await preview("tests.tree", `2\n2\n1 2\n200\n${pathOf(200)}`);
    await becomes(title, /^test 1 of 2 · 2 vertices/);
    for (let step = 0; step < 8; step += 1) await button("Zoom in").click();
    assert.ok(!(await isInView("#canvas")));
    await code.goTo(5, 1);
    await becomes(title, /^test 2 of 2 · 200 vertices/);
    assert.ok(await isInView("#canvas"));

    await find(".stub").click();
    await eventually(async () => assert.ok(await button("Fold").isEnabled()));
    for (let step = 0; step < 4; step += 1) await button("Zoom in").click();
    assert.ok(!(await isInView("#canvas")));
    await button("Fold").click();
    await becomes(() => isInView("#canvas"), true);
  });

  it("opens a long path large enough to read, at its top, until Fit shows all of it", async () => {
    await preview("long.tree", pathOf(60));
    await becomes(() => find(".vertex").count(), 60);
    const scale = () => find("#canvas").evaluate((canvas) => new DOMMatrix(canvas.style.transform).a);
    assert.ok((await scale()) > 0.8 && (await isInView(".ring")));
    await code.photograph("long-path");
    await code.goTo(30, 1);
    await becomes(title, /picks 30/);
    assert.ok((await scale()) > 0.8 && (await isInView(".ring")));
    await code.photograph("long-path-middle");
    await button("Fit").click();
    assert.ok(await isInView("#canvas"));
  });

  it("is not covered by a file from the explorer", async () => {
    code.write("explored.tree", "x y");
    await preview("covered.tree", OAK);
    await button("Fit").click();
    await code.page.getByRole("treeitem", { name: "explored.tree" }).click();
    await code.page.locator(".tab.active", { hasText: "Preview explored.tree" }).waitFor();
    await becomes(() => names(".vertex"), ["x", "y"]);
  });

  it("leaves VS Code to lock a terminal's group too", async () => {
    await code.open("terminal.tree", OAK);
    await code.run("Terminal: Create New Terminal in Editor Area to the Side");
    await code.page.locator(".editor-group-container.locked .xterm").waitFor();
    await code.run("Terminal: Kill All Terminals");
    await becomes(() => code.page.locator(".tabs-container .tab").count(), 1);
  });

  it("leaves no locked pane behind when it is closed last", async () => {
    await preview("last.tree", OAK);
    await code.reset();
    await code.open("next.tree", OAK);
    assert.equal(await code.page.locator(".editor-group-container").count(), 1);
  });

  it("pans and zooms, and keeps that view while typing", async () => {
    await preview("camera.tree", OAK);
    await becomes(title, /root/);
    const view = () =>
      find("#canvas").evaluate((canvas) => {
        const { a, e, f } = new DOMMatrix(canvas.style.transform);
        return { scale: a, x: Math.round(e), y: Math.round(f) };
      });
    await button("Fit").click();
    const fitted = await view();
    await button("Zoom in").click();
    assert.ok((await view()).scale > fitted.scale);
    await button("Fit").click();
    assert.deepEqual(await view(), fitted);

    const { mouse } = code.page;
    const { x, y } = await find("#viewport").boundingBox();
    await mouse.move(x + 50, y + 50);
    await mouse.down();
    await mouse.move(x + 90, y + 80, { steps: 4 });
    await mouse.up();
    await becomes(view, { ...fitted, x: fitted.x + 40, y: fitted.y + 30 });
    await mouse.wheel(0, 200);
    await eventually(async () => assert.ok((await view()).scale < fitted.scale));

    const chosen = await view();
    await code.goTo(4, 1);
    await code.type("stump moss");
    await becomes(title, /^7 vertices/);
    assert.deepEqual(await view(), chosen);
  });

  it("saves the server's SVG, without the editor's theme or buttons", async () => {
    await preview("save.tree", OAK);
    await button("Save as SVG").click();
    const file = path.join(code.folder, "save.svg");
    await becomes(() => code.page.locator(".quick-input-box input").inputValue(), file);
    await code.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
    await becomes(() => fs.readFileSync(file, "utf8"), /^<svg .*role="img".*>trunk<.*<\/svg>\n$/s);
    assert.doesNotMatch(fs.readFileSync(file, "utf8"), /tabindex|--vscode/);
  });

  it("keeps hostile names as text", async () => {
    const hostile = ["</text><script>", "<img src=x onerror=f()>", "&amp; ]]>", 'a\\"b\\\\'];
    const quoted = hostile.map((name) => `"${name}"`);
    await preview("hostile.tree", `@play hub:\nhub: ${quoted.join(" ")} "\u001b[31m" "\uffff" z`);
    await becomes(() => find(".vertex").count(), 8);
    const shown = await names(".vertex");
    for (const name of [quoted[0], ...quoted.slice(2)])
      assert.ok(shown.includes(name), `${name} in ${shown}`);
    assert.equal(await find("#canvas").locator("script, img, image, a, foreignObject").count(), 0);

    await code.preview.getByLabel("Solver answers").uncheck();
    await button('Remove a"b\\').click();
    await becomes(title, /after 1 move/);
    await button("Remove </text><script>").click();
    await becomes(
      async () => (await code.lines())[0],
      /^@play hub: "a\\"b\\\\" \(A1\) "<\/text><script>" \(B2\)/,
    );
  });

  it("refuses scripts and loads that are not its own", async () => {
    await preview("policy.tree", OAK);
    const refused = await find("body").evaluate(
      (body) =>
        new Promise((resolve) => {
          const directives = new Set();
          document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
            if (directives.add(effectiveDirective).size === 2) resolve([...directives].sort());
          });
          body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="document.title = 1">');
          setTimeout(() => resolve([...directives]), 60_000);
        }),
    );
    assert.deepEqual(refused, ["img-src", "script-src-attr"]);
  });

  it("takes its colours from the theme", async () => {
    await preview("themes.tree", OAK);
    await code.forEachTheme(async (theme, isDark) => {
      assert.equal(brightness(await code.paintOf(".title", "color")) > 128, isDark, theme);
      for (const text of [".note", ".bob .name", ".alice .name"]) {
        assert.equal(brightness(await code.paintOf(text, "fill")) > 128, isDark, `${text} in ${theme}`);
      }
    });
  });

  it("comes back after the window is reloaded", async () => {
    await preview("reload.tree", OAK);
    await becomes(title, /^6 vertices/);
    await Promise.all([code.page.waitForEvent("load"), code.run("Developer: Reload Window")]);
    await becomes(title, /^6 vertices/);
  });
});
