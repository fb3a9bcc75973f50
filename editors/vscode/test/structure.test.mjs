import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { becomes, eventually } from "./support/eventually.mjs";
import { example, OAK, OAK_WITH_HINTS, useWorkbench, VIEW_STATUS } from "./support/suite.mjs";
import { brightness } from "./support/workbench.mjs";

const PATHS = example("paths.in");

describe("the structure view", () => {
  const code = useWorkbench();
  const find = (selector) => code.preview.locator(selector);
  const button = (name) => code.preview.getByRole("button", { name, exact: typeof name === "string" });
  const lens = (hasText) => code.page.locator(".codelens-decoration a", { hasText });
  const hasView = (view) => becomes(() => code.textOf(VIEW_STATUS), view);
  const marked = async () => (await find(".item.marked .name").allTextContents()).sort();
  /** The picture's first item is its root. */
  const hasOnTop = (name) => becomes(() => find('[data-item="0"] .name').textContent(), name);

  async function preview(name, text) {
    await code.open(name, text);
    await code.openPreview();
    await find("#canvas svg").waitFor();
  }

  it("is what the preview's button gives a contest input, with its weights and a query's path", async () => {
    await preview("paths.in", PATHS);
    await code.showsLine("3 4 7 vertex 4 · depth 2 · size 1");
    await hasView("structure");
    const weights = await find(".edge-label").allTextContents();
    assert.deepEqual(weights.sort(), ["1", "10", "3", "4", "6", "7"]);
    await code.goTo(9, 1);
    await becomes(marked, ["1", "2", "3", "5"]);
    assert.equal(await find(".edge.marked").count(), 3);
    await code.summon(["Control+k", "Control+i"], ".monaco-hover", "weight 15");
    await code.photograph("query");

    assert.doesNotMatch(await find("body").ariaSnapshot(), /Alice|Bob|game|solver/i);
    const editor = await code.editor.boundingBox();
    // A lens has no box while VS Code replaces it.
    await eventually(async () => {
      const links = await lens("").all();
      assert.equal(links.length, 3);
      for (const link of links) {
        const { x, width } = await link.boundingBox();
        assert.ok(x + width <= editor.x + editor.width, `${await link.innerText()} is cut off`);
      }
    });
  });

  it("is offered by the palette for any file, but has a button only on likely ones", async () => {
    const toolbar = () => code.page.locator(".editor-actions").ariaSnapshot();
    await code.open("likely.nwk", "(a,b)c;\n");
    await becomes(toolbar, /Open Preview to the Side/);
    await code.open("notes.txt", "(left,right)hub;\n");
    await eventually(async () => {
      // A toolbar that is not drawn yet lacks the button too, so both checks are on one snapshot.
      const buttons = await toolbar();
      assert.match(buttons, /Split Editor/);
      assert.doesNotMatch(buttons, /Open Preview to the Side/);
    });
    await code.run("lastleaf: Open Preview to the Side");
    await hasOnTop("hub");
  });

  it("is switched by the lens, the status bar, the preview and the palette", async () => {
    await preview("switch.in", PATHS);
    await lens("Show the game").click();
    await hasView("game");
    await button("New game").waitFor();
    await code.page.locator(VIEW_STATUS).click();
    await button("New game").waitFor({ state: "hidden" });
    await code.showsLine("3 4 7 vertex 4 · depth 2 · size 1");
    await button("Switch view").click();
    await lens("Show the structure").waitFor();
    await code.run("lastleaf: Switch Between Game and Structure");
    await lens("Show the game").waitFor();
  });

  it("follows the setting unless the file has its own view, and so does the outline", async (test) => {
    test.after(() => code.configure({}));
    const outline = () => code.textOf(".outline-tree");
    await code.open("setting.tree", `@tree oak\n${OAK}`);
    await hasView("game");
    await code.run("Explorer: Focus on Outline View");
    await becomes(outline, /Alice/);
    code.configure({ "lastleaf.view": "structure" });
    await becomes(outline, /root root/);
    await code.goTo(3, 1);
    await code.run("lastleaf: Make This Vertex the Root");
    await becomes(outline, /root fork/);
    await code.run("lastleaf: Switch Between Game and Structure");
    await becomes(outline, /Alice/);
    await code.showsLine(OAK_WITH_HINTS[0]);
    await code.run("lastleaf: Use the Default View for This File");
    await hasView("structure");
  });

  it("has its root pinned and unpinned from the text", async () => {
    await preview("text.in", PATHS);
    const vertexSix = code.editor
      .locator(".view-line", { hasText: /^2\s6\s3/ })
      .getByText("6")
      .first();
    await code.chooseFromMenu(vertexSix, "Make This Vertex the Root");
    await hasOnTop("6");
    await code.showsLine("1 2 10 vertex 1 · depth 2 · size 5");
    await code.chooseFromMenu(vertexSix, "Unpin the Root");
    await hasOnTop("1");

    await code.goTo(12, 1);
    await code.run("lastleaf: Make This Vertex the Root");
    await becomes(() => code.textOf(".notification-list-item-message"), /Put the cursor on the vertex/);
  });

  it("has its root pinned and unpinned from the picture, as the game view has", async () => {
    await preview("picture.in", PATHS);
    await button("Go to 4").click();
    await becomes(marked, ["4"]);
    await hasOnTop("1");
    await button("Pin root").click();
    await hasOnTop("4");
    await code.chooseFromMenu(button("Go to 7"), "Make This Vertex the Root");
    await hasOnTop("7");
    await button("Go to 2").press("p");
    await hasOnTop("2");
    await code.press("Shift+P");
    await hasOnTop("1");

    await button("Switch view").click();
    await button(/^Go to 6, where Bob/).press("p");
    await hasOnTop("6");
    await button("Unpin").click();
    await hasOnTop("4");
  });

  it("brings the vertex at the cursor into view, and keeps the zoom", async () => {
    const edges = Array.from({ length: 62 }, (_, index) => `${(index + 2) >> 1} ${index + 2}\n`);
    await preview("wide.in", `63 1\n${edges.join("")}`);
    await hasView("structure");
    for (let step = 0; step < 6; step += 1) await button("Zoom in").click();
    const scale = () => find("#canvas").evaluate((canvas) => new DOMMatrix(canvas.style.transform).a);
    const zoom = await scale();
    for (const [line, name] of [
      [63, "63"],
      [32, "32"],
    ]) {
      await code.goTo(line, 4);
      await becomes(marked, [name]);
      await eventually(async () => {
        const [card, view] = [
          await find(".marked .card").boundingBox(),
          await find("#viewport").boundingBox(),
        ];
        assert.ok(card.x >= view.x && card.x + card.width <= view.x + view.width, `${name} is to one side`);
        assert.ok(
          card.y >= view.y && card.y + card.height <= view.y + view.height,
          `${name} is above or below`,
        );
      });
      assert.equal(await scale(), zoom);
    }
  });

  it("takes the colours of labels and paths from the theme", async (test) => {
    test.after(() => code.configure({}));
    await preview("themes.in", PATHS);
    await code.goTo(10, 1);
    await code.forEachTheme(async (theme, isDark) => {
      await eventually(async () => {
        const accent = await code.themeColour("textLink-foreground");
        assert.equal(await code.paintOf(".label", "fill"), accent, theme);
        assert.equal(await code.paintOf(".edge.marked", "stroke"), accent, theme);
        assert.equal(await code.paintOf(".marked .card", "stroke"), accent, theme);
        assert.equal(brightness(await code.paintOf(".edge-label", "fill")) > 128, isDark, theme);
      });
      await code.photograph(`structure-${theme}`);
    });
  });
});
