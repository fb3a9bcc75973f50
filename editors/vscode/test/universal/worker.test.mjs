import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { createMessageConnection, ErrorCodes } from "vscode-jsonrpc/node";
import { becomes } from "../support/eventually.mjs";
import { HOST } from "../support/host.mjs";
import { GAME_EVERYWHERE, OAK, OAK_WITH_HINTS, pathOf, useWorkbench } from "../support/suite.mjs";

/** This leaves the module the last 32 MiB of its 4 GiB. The rest is never touched, so it costs nothing. */
const FILL_MEMORY = `WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    const { memory } = this.exports;
    memory.grow((2 ** 32 - 2 ** 25 - memory.buffer.byteLength) / 2 ** 16);
  }
};`;

/** No input is known to cause a panic. But tokio panics if the server is called while it sends a reply. */
const PANIC_ON_READINGS = `WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    let [isArmed, work] = [false, undefined];
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = function (text) {
      isArmed ||= text?.includes('"lastleaf/readings"');
      return encode.call(this, text);
    };
    for (const functions of Object.values(imports)) {
      for (const [name, send] of Object.entries(functions)) {
        if (name.startsWith("__wbg_send_")) functions[name] = (...args) => (isArmed ? work() : send(...args));
      }
    }
    super(module, imports);
    const { exports } = this;
    const server_work = (server) => (work = () => exports.server_work(server))();
    Object.defineProperty(this, "exports", { value: { ...exports, server_work } });
  }
};`;

describe("the worker", () => {
  const code = useWorkbench({
    settings: GAME_EVERYWHERE,
    prepare() {
      const file = code.installed(HOST.bundles, "worker.js");
      fs.writeFileSync(file, FILL_MEMORY + PANIC_ON_READINGS + fs.readFileSync(file, "utf8"));
    },
  });

  it("has no request that makes it panic", async () => {
    const script = fileURLToPath(new URL("../../scripts/serve-worker.mjs", import.meta.url));
    const server = spawn(process.execPath, [script]);
    const connection = createMessageConnection(server.stdout, server.stdin);
    connection.onClose(() => connection.dispose());
    connection.listen();
    try {
      await connection.sendRequest("initialize", { capabilities: {} });
      const reply = connection.sendRequest("lastleaf/panic", { textDocument: { uri: "untitled:a" } });
      await assert.rejects(reply, { code: ErrorCodes.MethodNotFound });
    } finally {
      server.kill();
    }
  });

  it("is restarted after a panic, with every document, its unsaved edits and the settings", async () => {
    code.configure({ "lastleaf.readings": { "pair.in": "csv, no header" } });
    await code.open("pair.in", "a,b\n");
    await code.showsLine("a Alice (1),b Alice (1)");
    await code.open("panic.tree", OAK);
    await code.goTo(4, 1);
    await code.type("stump - moss - fern\n");
    await becomes(() => code.marked(), ["root", "trunk", "root"]);

    await code.run("lastleaf: Change How This File Is Read");
    await code.showLog();
    await becomes(() => code.log(), /The server has stopped: panicked at .* is serving/);
    await code.photograph("panic");
    await code.run("View: Toggle Panel Visibility");
    await code.goTo(5, 1);
    await code.type("fern - x - y\n");
    await code.showsLine("fern Bob (7) - x Bob (8) - y Bob (9)");
    await code.press("Control+Home");
    await code.page.locator(".codelens-decoration a", { hasText: "10 vertices" }).waitFor();
    await code.page.locator(".tabs-container .tab", { hasText: "pair.in" }).click();
    await code.showsLine("a Alice (1),b Alice (1)");
  });

  it("calls a file too large when memory runs out, serves the others, and takes it back when it is small", async () => {
    await code.open("small.tree", OAK);
    await code.shows(OAK_WITH_HINTS);
    await code.open("large.tree", pathOf(200_000));
    await code.editor.locator(".squiggly-error").waitFor();
    const marker = await code.summon(["F8"], ".marker-widget", "too-large");
    assert.match(await marker.textContent(), /only 4 GiB of memory for all open trees/);
    await code.photograph("too-large");

    await code.page.locator(".tabs-container .tab", { hasText: "small.tree" }).click();
    await code.goTo(4, 1);
    await code.type("stump - moss\n");
    await code.showsLine("stump Bob (5) - moss Bob (6)");

    await code.page.locator(".tabs-container .tab", { hasText: "large.tree" }).click();
    await code.goTo(4, 1);
    await code.editor.locator(".squiggly-error").waitFor();
    await code.press("Control+Shift+End", "Delete");
    await code.shows(["1 Bob (3) 2 Alice (2)", "2 Alice (2) 3 Alice (2)", "3 Alice (2) 4 Bob (3)", ""]);
    await code.editor.locator(".squiggly-error").waitFor({ state: "detached" });
  });
});
