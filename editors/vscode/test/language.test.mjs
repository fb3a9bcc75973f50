import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, it } from "node:test";
import { becomes, eventually } from "./support/eventually.mjs";
import { GAME_EVERYWHERE, useWorkbench } from "./support/suite.mjs";

describe("the language", () => {
  const code = useWorkbench({ settings: { ...GAME_EVERYWHERE, "workbench.colorTheme": "Dark Modern" } });

  it("comes with the licence notices of the crates and the npm packages that it bundles", () => {
    const notices = fs.readFileSync(code.installed("NOTICES.txt"), "utf8");
    for (const library of ["tower-lsp", "ropey", "tokio", "vscode-languageclient", "d3-zoom"]) {
      const [, notice] = new RegExp(`^${library} \\d.*\\n=+\\n([^]*?)(?:^={80}|(?![^]))`, "m").exec(notices);
      assert.match(notice, /Copyright/, library);
    }
  });

  it("is applied to a contest's input by a command", async () => {
    await code.open("sample.in", "4\n1 2\n1 3\n1 4");
    await code.shows(["4", "1 2", "1 3", "1 4"]);
    await code.run("lastleaf: Treat This File as a Tree");
    await code.shows(["4", "1 Alice (1) 2 Bob (3)", "1 Alice (1) 3 Bob (3)", "1 Alice (1) 4 Bob (3)"]);
    await becomes(() => code.marked(), ["1", "1", "1"]);
  });

  it("works in an untitled buffer, preview and all", async () => {
    await code.openUntitledTree();
    await becomes(() => code.textOf('[id="status.editor.mode"]'), "Tree (lastleaf)");
    await code.type("a b\n@play a: ");
    await code.shows(["a Alice (1) b Alice (1)", "@play a: · Alice to move, Alice wins"]);
    const preview = await code.openPreview();
    await preview.getByRole("button", { name: "Remove b" }).click();
    await code.showsLine("@play a: b (A1) · Alice has won");
  });

  it("colours each kind of token, and starts a comment only after a space", async () => {
    await code.open("tokens.tree", '# note\n@TREE oak\n@first Bob\n"a # \\"b" -> 12 // end\nC#x 1st');
    const kinds = {
      comment: ["# note", "// end"],
      directive: ["@TREE", "@first"],
      title: ["oak"],
      player: ["Bob"],
      quoted: ['"a #', 'b"'],
      escape: ['\\"'],
      // Themes paint numbers green, which here must mean Alice.
      name: ["C", "x", "1st", "12"],
    };
    await eventually(async () => {
      const runs = (await code.runs()).flat();
      const colourOf = (token) => runs.find(({ text }) => text.replace(/\s/g, " ").trim() === token)?.color;
      const colours = Object.entries(kinds).map(([kind, tokens]) => {
        const [colour, ...others] = new Set(tokens.map(colourOf));
        assert.ok(colour && others.length === 0, `${kind} has no single colour`);
        return colour;
      });
      assert.equal(new Set(colours).size, colours.length);
    });
  });

  it("toggles comments", async () => {
    await code.open("comment.tree", "a b");
    await code.shows(["a Alice (1) b Alice (1)"]);
    await code.press("Control+/");
    await code.shows(["# a b"]);
    await code.press("Control+/");
    await code.shows(["a Alice (1) b Alice (1)"]);
  });

  it("takes a name with dots and primes for one word", async () => {
    await code.open("word.tree", "é.2'x→b");
    await code.shows(["é.2'x Alice (1)→b Alice (1)"]);
    await code.press("Control+d");
    await becomes(() => code.cursor(), "Ln 1, Col 6 (5 selected)");
  });

  it("has snippets that are sound trees", async () => {
    for (const [prefix, lastLine] of [
      ["chain", "a Bob (3) - b Alice (2) - c Alice (2) - d Bob (3)"],
      ["fan", "hub Alice (1): a Bob (3) b Bob (3) c Bob (3)"],
      ["contest", "3 Alice (2) 4 Bob (3)"],
      ["tree", "a Alice (1) - b Alice (1)"],
    ]) {
      await code.open(`${prefix}.tree`, "");
      await code.type(prefix);
      await code.summon(["Control+Space"], ".suggest-widget.visible .monaco-list-row.focused", prefix);
      await code.press("Tab");
      await code.showsLine(lastLine);
    }
  });
});
