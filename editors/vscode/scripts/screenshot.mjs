// Takes the READMEs' screenshots of the packaged extension. It needs what the tests need.

import path from "node:path";
import { becomes } from "../test/support/eventually.mjs";
import { example } from "../test/support/suite.mjs";
import { Workbench } from "../test/support/workbench.mjs";

const TREE = `# Who wins if Alice picks this vertex?
@tree oak
trunk - fork
fork: left right
root: trunk stump
`;

const HOVER = ["Control+k", "Control+i"];

const code = new Workbench();

async function save(name) {
  const file = path.resolve(import.meta.dirname, "../../../docs/images", name);
  await code.page.locator(".part.editor").screenshot({ path: file, animations: "disabled" });
}

async function takeGame() {
  await code.open("oak.tree", TREE);
  const preview = await code.openPreview();
  await code.goTo(5, 3);
  await becomes(() => preview.locator(".title").textContent(), /picks root, Bob wins$/);
  await becomes(async () => (await code.lines())[2], /Alice/);
  await code.page.locator(".codelens-decoration a").first().waitFor();
  await code.summon(HOVER, ".monaco-hover", "Bob wins if Alice picks root");
  await save("vscode.png");
}

async function takeStructure() {
  await code.open("paths.in", example("paths.in"));
  const preview = await code.openPreview();
  await code.goTo(9, 1);
  await becomes(() => preview.locator(".item.marked").count(), 4);
  await becomes(async () => (await code.lines())[2], /depth/);
  await code.page.locator(".codelens-decoration a").first().waitFor();
  await code.summon(HOVER, ".monaco-hover", "As vertices");
  await save("structure.png");
}

try {
  await code.start({
    window: { viewport: { width: 1480, height: 580 }, deviceScaleFactor: 1.5 },
    settings: {
      "breadcrumbs.enabled": false,
      "editor.fontFamily": "DejaVu Sans Mono",
      "editor.hover.above": false,
      "editor.lightbulb.enabled": "off",
      "editor.lineHeight": 26,
      "editor.occurrencesHighlight": "off",
      "editor.overviewRulerBorder": false,
      "editor.hideCursorInOverviewRuler": true,
      "editor.scrollbar.horizontal": "hidden",
      "editor.scrollbar.vertical": "hidden",
      "workbench.activityBar.location": "hidden",
      "workbench.colorTheme": "Dark Modern",
    },
  });
  await code.run("View: Toggle Primary Side Bar Visibility");
  await takeGame();
  await code.reset();
  await takeStructure();
} finally {
  await code.stop();
}
