// Takes the READMEs' screenshot of the packaged extension. It needs what the tests need.

import path from "node:path";
import { becomes } from "../test/support/eventually.mjs";
import { Workbench } from "../test/support/workbench.mjs";

const TREE = `# Who wins if Alice picks this vertex?
@tree oak
trunk - fork
fork: left right
root: trunk stump
`;

const code = new Workbench();
try {
  await code.start({
    window: { viewport: { width: 1340, height: 560 }, deviceScaleFactor: 1.5 },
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
  await code.open("oak.tree", TREE);
  const preview = await code.openPreview();
  await code.goTo(5, 3);
  await becomes(() => preview.locator(".title").textContent(), /picks root, Bob wins$/);
  await becomes(async () => (await code.lines())[2], /Alice/);
  await code.page.locator(".codelens-decoration a").waitFor();
  await code.summon(["Control+k", "Control+i"], ".monaco-hover", "Bob wins at root");
  const file = path.resolve(import.meta.dirname, "../../../docs/images/vscode.png");
  await code.page.locator(".part.editor").screenshot({ path: file, animations: "disabled" });
} finally {
  await code.stop();
}
