import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { becomes, eventually } from "./support/eventually.mjs";
import { HOST } from "./support/host.mjs";
import { example, GAME_EVERYWHERE, READING_STATUS, useWorkbench } from "./support/suite.mjs";

const QUERIES = example("queries.in");
const LANGUAGE_MODE = '[id="status.editor.mode"]';
const PARK = "from,to\ngate,pond\npond,kiosk\n";
const TWO_ROWS = "4\n1 1 2\n1 2 3\n";
const WITH_K = "5 10\n1 2\n1 3\n3 4\n3 5";

describe("readings", () => {
  const code = useWorkbench({ settings: GAME_EVERYWHERE });
  const onDisk = (name) => fs.readFileSync(path.join(code.folder, name), "utf8");
  const lens = (hasText) => code.page.locator(".codelens-decoration", { hasText });
  const isReadAs = (reading) => becomes(() => code.textOf(READING_STATUS), reading);
  const dimmed = async () =>
    (await code.runs())
      .filter((runs) => runs.length > 0 && runs.every(({ isDimmed }) => isDimmed))
      .map((runs) => runs.map(({ text }) => text.replace(/\s/g, " ")).join(""));

  const treatFromMenu = (target) => code.chooseFromMenu(target, "Treat This File as a Tree");

  it("answers a contest's sample in its own text, and leaves the rest of it alone", async () => {
    await code.open("queries.in", QUERIES);
    await treatFromMenu(code.page.locator(".tabs-container .tab.active"));
    await code.shows([
      "6 2",
      "5 1 4 1 5 9",
      "1 Bob (4) 2 Bob (5)",
      "1 Bob (4) 3 Alice (2)",
      "3 Alice (2) 4 Bob (5)",
      "3 Alice (2) 5 Bob (5)",
      "3 Alice (2) 6 Bob (5)",
      "2 6",
      "4 5",
      "",
    ]);
    await isReadAs("n q, values, edges, skip q");
    await becomes(dimmed, ["5 1 4 1 5 9", "2 6", "4 5"]);
    await lens("Alice wins at 3").waitFor();
    await code.goTo(10, 1);
    await code.photograph("sample");

    await code.goTo(7, 1);
    await code.press("Delete");
    await code.showsLine("1 Bob (3)? 2 Bob (4)?");
    await code.page.locator(".squiggly-error").first().waitFor();
    await code.type("1");
    await code.showsLine("1 Alice (3) 6 Bob (5)");
    await code.press("Control+s");
    await becomes(() => onDisk("queries.in"), QUERIES.replace("3 6\n", "1 6\n"));
    await becomes(() => code.page.locator(".squiggly-error").count(), 0);
  });

  it("corrects the count after a new edge", async () => {
    await code.open("grown.in", QUERIES);
    await code.run("lastleaf: Treat This File as a Tree");
    await code.showsLine("1 Bob (4) 2 Bob (5)");
    await code.goTo(4, 1);
    await code.type("2 7\n");
    await code.showsLine("2 Bob (5)? 7 Bob (6)?");
    await lens("7 vertices").waitFor();
    await code.goTo(1, 1);
    await code.summon(["Control+k", "Control+i"], ".monaco-hover", "expected 5 edges, found 6");
    await code.photograph("miscount");
    await code.takeAction("Change `n` to 7");
    await code.showsLine("2 Bob (5) 7 Bob (6)");
  });

  it("changes the reading from the status bar, and remembers both across a restart", async () => {
    code.write("rows.txt", TWO_ROWS);
    await treatFromMenu(code.page.getByRole("treeitem", { name: "rows.txt" }));
    await isReadAs("auto");
    await code.page.locator(READING_STATUS).click();
    const row = code.quickPickRow("n, values, parents");
    await row.waitFor();
    await code.photograph("choices");
    await row.click();
    await code.showsLine("4 1: Bob (3)");

    await code.reset();
    await code.reload();
    await code.open("rows.txt", TWO_ROWS);
    await code.showsLine("4 1: Bob (3)");
    await isReadAs("n, values, parents");
  });

  it("takes a typed layout from the lens, and says what is wrong with a bad one", async () => {
    await code.open("typed.in", QUERIES);
    await code.run("lastleaf: Treat This File as a Tree");
    for (const layout of ["n q, egdes", "n q, skip, edges, rest"]) {
      await code.page.locator(".codelens-decoration a", { hasText: "n q, values, edges, skip q" }).click();
      await code.quickPickRow("Type a layout").click();
      await code.page.getByText("The file's lines, in order").waitFor();
      await code.page.locator(".quick-input-box input").fill(layout);
      await code.press("Enter");
    }
    await isReadAs("n q, skip, edges, rest");
    await code.run("Notifications: Show Notifications");
    await code.page.getByText("`egdes` is no part of a layout").first().waitFor();
  });

  it("warns of a value outside its layout's range", async () => {
    code.configure({
      "lastleaf.readings": { "*.ranged": "n q, edges(1..9), queries q(SET v 1..9 | ASK v)" },
    });
    await code.open("test.ranged", "3 2\n1 2 5\n2 3 70\nSET 1 4\nASK 3\n");
    await becomes(() => code.page.locator(".squiggly-warning").count(), 1);
    await code.goTo(3, 6);
    await code.summon(["Control+k", "Control+i"], ".monaco-hover", "expected a number from 1 to 9");
    await code.photograph("range");
    await code.press("Escape", "Delete");
    await becomes(() => code.page.locator(".squiggly-warning").count(), 0);
  });

  it("opens the files that the setting names", async () => {
    code.configure({ "lastleaf.readings": { "*.list": "outline" } });
    await code.open("shop.list", "- shop\n  - tools\n    - saw\n  - paint\n");
    await code.showsLine("- tools Alice (2)");
    const preview = await code.openPreview();
    await preview.getByText("paint", { exact: true }).waitFor();
    await code.photograph("outline");
  });

  it("takes a backslash in the setting for a slash", async () => {
    code.configure({ "lastleaf.readings": { ".\\trees\\*.contest": "auto" }, ...GAME_EVERYWHERE });
    await code.open("1.contest", "3\n1 2\n1 3\n");
    await code.showsLine("1 Bob (1) 2 Bob (2)");
  });

  it("plays in a copy, and leaves the file as it is", async () => {
    await code.open("game.tree", "(a,b,c)hub;\n");
    await code.showsLine("(a Bob (3),b Bob (3),c Bob (3))hub Alice (1);");
    await code.goTo(1, 9);
    await code.takeAction("Open a .tree copy, with a game for");
    await code.showsLine("@play hub: · Alice to move, Alice wins");
    await becomes(() => code.textOf(".tabs-container .tab.active.dirty"), /^# Converted from Newick/);
    assert.equal(await code.page.locator(".tabs-container .tab").count(), 2);
    assert.equal(onDisk("game.tree"), "(a,b,c)hub;\n");
    assert.ok(!fs.existsSync(path.join(code.folder, "game-2.tree")));
  });

  it("opens that copy from the preview, and shows its game there", async () => {
    await code.open("beside.tree", "(a,b,c)hub;\n");
    await code.showsLine("(a Bob (3),b Bob (3),c Bob (3))hub Alice (1);");
    const preview = await code.openPreview();
    await code.goTo(1, 9);
    await becomes(() => preview.locator(".title").textContent(), /picks hub/);
    await preview.getByRole("button", { name: "New game" }).click();
    await becomes(() => preview.locator(".title").textContent(), /^Game for hub after 0 moves/);
    await code.showsLine("@play hub: · Alice to move, Alice wins");
    assert.equal(onDisk("beside.tree"), "(a,b,c)hub;\n");
  });

  it("converts from the palette, on any line", async () => {
    await code.open("park.csv", PARK);
    await code.run("lastleaf: Treat This File as a Tree");
    await code.showsLine("gate Bob (2),pond Bob (1)");
    await code.goTo(3, 1);
    await code.run("lastleaf: Convert to a New .tree File");
    await code.showsLine("gate Bob (2) - pond Bob (1)");
    if (HOST.name !== "browser") await becomes(() => onDisk("park.tree"), /^gate - pond$/m);
  });

  it("gives another format none of the colours and comments of a .tree file", async () => {
    await code.open("g.dot", "graph {\n  1 -- 2 # three\n}\n");
    await code.run("lastleaf: Treat This File as a Tree");
    await code.showsLine("1 Alice (1) -- 2 Alice (1) # three");
    await eventually(async () => {
      const [[keyword], edge] = await code.runs();
      assert.equal(edge.at(-1).color, keyword.color);
    });
    await lens("Graphviz DOT").waitFor();
    await code.photograph("dot");

    await code.open("rows.csv", PARK);
    await code.run("lastleaf: Treat This File as a Tree");
    await becomes(() => code.textOf(LANGUAGE_MODE), "Tree in another format (lastleaf)");
    await code.goTo(2, 1);
    await code.press("Control+/");
    await code.type("old");
    await code.showsLine("oldgate Bob (2),pond Bob (1)");
  });

  it("renames one of two vertices that have the same name in an outline", async () => {
    await code.open("twice.tree", "shop\n├── saw\n└── saw\n");
    await code.showsLine("└── saw saw_2: Bob (2)");
    await code.goTo(3, 6);
    await code.press("F2");
    const input = code.page.locator(".rename-box input:focus");
    await becomes(() => input.inputValue(), "saw");
    await input.fill("axe");
    await code.press("Enter");
    await code.shows(["shop Bob (1)", "├── saw Bob (2)", "└── axe Bob (2)", ""]);
  });

  it("formats no file that another program owns, and says why", async () => {
    code.configure({ "editor.formatOnSave": true });
    await code.open("w.txt", "a,b,10\n");
    await code.run("lastleaf: Treat This File as a Tree");
    await code.showsLine("a Alice (1),b Alice (1),10");
    await code.goTo(2, 1);
    await code.type("b,c,5");
    await code.press("Control+s");
    await becomes(() => onDisk("w.txt"), "a,b,10\nb,c,5");
    await code.page.getByText("did not format this file: its name does not end").first().waitFor();

    await code.open("shop.tree", "shop\n  tools\n    saw\n  paint");
    await lens("Read as an outline?").waitFor();
    await code.run("Format Document");
    await code.page.getByText("may be an outline").first().waitFor();
    await code.photograph("declined");
    assert.equal(await code.page.locator(".tabs-container .tab.dirty").count(), 0);
  });

  it("guesses the layout of each sample that is pasted, and never of what is typed", async () => {
    await code.openUntitledTree();
    await isReadAs("tree");
    await code.paste(WITH_K);
    await code.showsLine("1 Bob (3) 3 Bob (2)");
    await isReadAs(/^n \w, edges$/);
    await code.press("Control+a");
    await code.paste(QUERIES);
    await isReadAs("n q, values, edges, skip q");

    await code.open("typed.tree", "");
    await isReadAs("tree");
    await code.type(WITH_K);
    await code.showsLine("5 Bob (4) 10 Bob (5)");
    await isReadAs("tree");
  });

  it("offers a layout for a sample that is pasted into a .tree file, and does not take it", async () => {
    await code.open("offered.tree", "");
    await isReadAs("tree");
    await code.paste(QUERIES);
    const offer = lens("Read as the layout").getByText("Read as the layout");
    await offer.waitFor();
    await isReadAs("tree");
    await offer.click();
    await isReadAs("n q, values, edges, skip q");
  });

  it("lists the layouts of an ambiguous input in the preview, and takes the one that is clicked", async () => {
    await code.open("ambiguous.in", "4 2\n3 4\n1 2\n2 3\n2 4\n");
    const preview = await code.openPreview();
    const candidates = preview.locator("#candidates button");
    await becomes(() => candidates.allInnerTexts(), ["n q, values, edges", "n q, edges, values"]);
    await code.shows(["4 2", "3 4", "1 2", "2 3", "2 4", ""]);
    await code.photograph("candidates");
    await candidates.first().click();
    await becomes(() => preview.locator("#canvas .name").count(), 4);
    assert.equal(await candidates.count(), 0);
    await code.showsLine("2 Alice (1) 4 Bob (3)");
  });

  it("forgets a chosen layout that a pasted sample has overruled", async () => {
    await code.open("overruled.in", TWO_ROWS);
    await code.run("lastleaf: Treat This File as a Tree");
    await code.page.locator(READING_STATUS).click();
    await code.quickPickRow("n, values, parents").click();
    await isReadAs("n, values, parents");
    await code.page.locator(READING_STATUS).click();
    await becomes(() => code.quickPickRow("current").innerText(), /n, values, parents/);
    await code.photograph("current");
    await code.press("Escape");

    await code.goTo(1, 1);
    await code.press("Control+a");
    await code.paste(QUERIES);
    await isReadAs("n q, values, edges, skip q");
    await code.restartServer();
    await code.showsLine("3 Alice (2) 6 Bob (5)");
    await isReadAs("n q, values, edges, skip q");
  });

  it("copies an untitled buffer into another", async () => {
    await code.openUntitledTree();
    await isReadAs("tree");
    await code.page.keyboard.insertText("(a)b;");
    await code.showsLine("(a Alice (1))b Alice (1);");
    await code.takeAction("Convert to a new .tree file");
    await code.showsLine("b Alice (1) - a Alice (1)");
    assert.equal(await code.page.locator(".tabs-container .tab").count(), 2);
  });
});
