import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { becomes, eventually } from "./support/eventually.mjs";
import { HOST } from "./support/host.mjs";
import { OAK, OAK_WITH_HINTS, useWorkbench } from "./support/suite.mjs";

const HOVER = ["Control+k", "Control+i"];
const SUGGESTION = ".suggest-widget.visible .monaco-list-row";

describe("editing", () => {
  const code = useWorkbench();
  const lens = (text) => code.page.locator(".codelens-decoration a", { hasText: text });

  async function openOak(name) {
    await code.open(name, OAK);
    await code.shows(OAK_WITH_HINTS);
  }

  it("underlines a cycle, and a quick fix removes it", async () => {
    await code.open("cycle.tree", `${OAK}left stump\n`);
    const squiggle = code.editor.locator(".squiggly-error");
    await squiggle.waitFor();
    await code.goTo(4, 2);
    await code.summon(HOVER, ".monaco-hover", "cycle");
    await code.takeAction("Remove");
    await code.shows(OAK_WITH_HINTS);
    await squiggle.waitFor({ state: "detached" });
  });

  it("keeps a half-typed line's hints, and reports only that line", async () => {
    await code.open("typing.tree", "a - b - c\nc - d\na - e\n");
    await code.showsLine("a Bob (3) - b Bob (2) - c Bob (3)");
    await code.goTo(1, 10);
    await code.type(" -");
    await code.shows([
      "a Bob (3)? - b Bob (2)? - c Bob (3)? -",
      "c Bob (3)? - d Bob (4)?",
      "a Bob (3)? - e Bob (4)?",
      "",
    ]);
    await becomes(() => code.editor.locator(".squiggly-error").count(), 1);
    await code.photograph("half-typed");
    await code.takeAction("Remove the connector");
    await code.showsLine("a Bob (3) - b Bob (2) - c Bob (3)");
  });

  it("asks about a misspelt name, and a quick fix mends it", async () => {
    await code.open("misspelt.tree", "root - left\nleft - leaf\nlfet - twig\n");
    await code.editor.locator(".squiggly-error").waitFor();
    await code.goTo(3, 2);
    await code.summon(HOVER, ".monaco-hover", "Did you mean");
    await code.photograph("misspelt");
    await code.takeAction("Did you mean");
    await code.showsLine("left Alice (1) - twig Bob (3)");
  });

  it("explains a vertex in a hover", async () => {
    await openOak("hover.tree");
    const hover = await code.summon(HOVER, ".monaco-hover", "Bob wins if Alice picks root");
    assert.match(await hover.innerText(), /via trunk █+┊█+ +4/);
    await code.photograph("hover");
  });

  it("explains a hint when the mouse is on it", async () => {
    const hint = code.editor.locator(".view-line span span", { hasText: /Alice.\(3\)/ }).first();
    const tooltip = code.page.locator(".monaco-hover", { hasText: "The hint gives the winner" });
    // VS Code asks for the hints again when the lens appears. A hint that the mouse reaches during
    // that request has no tooltip until the next one, so each attempt opens the file anew.
    await eventually(async () => {
      await code.reset();
      await openOak("hint.tree");
      await lens("6 vertices").waitFor();
      await hint.hover();
      await tooltip.waitFor({ timeout: 5000 });
    });
    assert.match(
      await code.textOf(".monaco-hover"),
      /^Alice wins if she picks trunk.*The hint gives the winner/,
    );
    await code.photograph("hint");
  });

  it("keeps a name as text in a hover and a lens", async () => {
    // A lens would shorten one name that held all of this.
    const [link, tag] = ['"[x](command:a)"', '"<b>$(zap)`"'];
    await code.open("markup.tree", `${link} ${tag}`);
    await code.showsLine(`${link} Alice (1) ${tag} Alice (1)`);
    const hover = await code.summon(HOVER, ".monaco-hover", link);
    await hover.getByText(tag, { exact: true }).waitFor();
    assert.equal(await hover.locator(".rendered-markdown").locator("a, b, .codicon").count(), 0);
    await lens(`${link}, "<b>`).waitFor();
    assert.equal(await code.page.locator(".codelens-decoration .codicon").count(), 0);
  });

  it("renames every mention, in quotes if need be", async () => {
    await openOak("rename.tree");
    await code.press("F2");
    const input = code.page.locator(".rename-box input:focus");
    await becomes(() => input.inputValue(), "root");
    await input.fill("tap root");
    await code.press("Enter");
    await code.shows(OAK_WITH_HINTS.map((line) => line.replace("root", '"tap root"')));
  });

  it("keeps CRLF endings through typing, a rename and formatting", async () => {
    await code.open("crlf.tree", OAK.replaceAll("\n", "\r\n"));
    await code.shows(OAK_WITH_HINTS);
    await code.goTo(4, 1);
    await code.type("stump   -  moss # new\n");
    await code.showsLine("stump Bob (5) - moss Bob (6) # new");
    await code.goTo(3, 1);
    await code.press("F2");
    const input = code.page.locator(".rename-box input:focus");
    await becomes(() => input.inputValue(), "root");
    await input.fill("base");
    await code.press("Enter");
    await becomes(async () => (await code.lines())[0], /^base /);
    await code.run("Format Document");
    await becomes(async () => {
      await code.press("Control+s");
      return code.read("crlf.tree");
    }, "base - trunk - fork\r\nfork: left right\r\nbase - stump\r\nstump - moss # new\r\n");
  });

  it("goes to a vertex's first mention", async () => {
    await openOak("definition.tree");
    await code.goTo(2, 2);
    await code.press("F12");
    await becomes(() => code.cursor(), "Ln 1, Col 16");
  });

  it("formats", async () => {
    await code.open("untidy.tree", "a   -  b");
    await code.shows(["a Alice (1) - b Alice (1)"]);
    await code.run("Format Document");
    await code.page.locator(".tab.dirty").waitFor();
    await code.press("End");
    await becomes(() => code.cursor(), "Ln 1, Col 6");
  });

  it("leads from a lens to both of Alice's vertices", async () => {
    await openOak("two.tree");
    await lens("6 vertices · Alice wins at trunk, fork").click();
    const places = code.page.locator(".peekview-widget .referenceMatch .highlight");
    await becomes(() => places.allInnerTexts(), ["trunk", "fork"]);
  });

  it("leads from a lens to her only vertex, and is no link in a tree without vertices", async () => {
    await code.open("one.tree", "a h\nh: b c\n@tree bare\n");
    await lens("Alice wins at h").click();
    await becomes(() => code.cursor(), "Ln 1, Col 3");
    await becomes(() => code.page.locator(".codelens-decoration").count(), 2);
    assert.equal(await code.page.locator(".codelens-decoration a").count(), 1);
  });

  it("starts a new line on Enter while a name is suggested, and takes the name on Tab", async () => {
    await openOak("enter.tree");
    await code.press("Control+End");
    await code.type("left tr");
    await code.summon(["Control+Space"], `${SUGGESTION}.focused`, /tr/);
    await code.press("Enter");
    await code.showsLine("left Bob (5) tr Bob (6)");
    await code.type("moss stu");
    await code.summon(["Control+Space"], `${SUGGESTION}.focused`, "stump");
    await code.press("Tab");
    await code.showsLine("moss Bob (7) stump Bob (6)");
  });

  it("starts a new line on Enter after a number that begins another", async () => {
    await code.open("numbers.tree", "1 20\n");
    await code.showsLine("1 Alice (1) 20 Alice (1)");
    await code.press("Control+End");
    await code.type("1 2\n1 3");
    await code.shows(["1 Alice (1) 20 Bob (3)", "1 Alice (1) 2 Bob (3)", "1 Alice (1) 3 Bob (3)"]);
  });

  it("suggests no word from a comment", async () => {
    await code.open("words.tree", "# zebra\na b\n");
    await code.showsLine("a Alice (1) b Alice (1)");
    await code.press("Control+End");
    await code.type("@tree ze");
    await code.summon(["Control+Space"], ".suggest-widget.visible", "No suggestions");
  });

  it("offers a layout first for a contest input in a .tree file", async () => {
    await code.open("pasted.tree", "4 1\n9 9 9 9\n1 2\n1 3\n1 4\n2 3 7 7 7\n");
    await code.goTo(2, 5);
    await code.takeAction("Read as the layout");
    await code.showsLine("1 4 vertex 4 · depth 1 · size 1");
    await code.showsLine("1: 9 2: 9 3: 9 4: 9");
    await code.showsLine("2 3 7 7 7");
  });

  it("starts a game and plays it out with code actions", async () => {
    await code.open("actions.tree", "a - b - c - d\n");
    await code.showsLine("a Bob (3) - b Alice (2) - c Alice (2) - d Bob (3)");
    await code.goTo(1, 5);
    await code.takeAction("Start a game");
    await code.showsLine("@play b: · Alice to move, Alice wins");
    // The cursor has followed the new line, so the actions are now the game's.
    await code.summon(["Control+."], ".action-widget .monaco-list-row", "Play the game out");
    await code.press("ArrowDown", "Enter");
    await eventually(async () => assert.match((await code.lines())[1], /Alice has won$/));
  });

  it("plays out a game so long that the server does it by a command", async () => {
    const leaves = Array.from({ length: 251 }, (_, index) => `h ${index}x\n`);
    await code.open("command.tree", `@play h:\n${leaves.join("")}`);
    await code.showsLine("@play h: · Alice to move, Alice wins");
    await code.summon(["Control+."], ".action-widget .monaco-list-row", "Play the game out");
    await code.press("ArrowDown", "Enter");
    await becomes(
      async () => (await code.lines())[0],
      /^@play h: \d+x \(A1\) \d+x \(B2\) .* · Alice has won$/,
    );
  });

  it("has a log that tells the versions and how each file was read", async () => {
    await code.open("logged.tree", OAK);
    await code.run("lastleaf: Restart Server");
    await code.shows(OAK_WITH_HINTS);
    await code.showLog();
    const system = HOST.name === "native" ? process.platform : "WebAssembly";
    await becomes(() => code.log(), new RegExp(`\\[info\\] lastleaf \\d+\\.\\d+\\S* is serving .*${system}`));
    await becomes(() => code.log(), /logged\.tree\}: opened bytes=\d+ reading="tree"/);
    await code.photograph("log");
  });
});
