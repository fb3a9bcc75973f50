import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { becomes, eventually } from "../support/eventually.mjs";
import { HOST, PROGRAM } from "../support/host.mjs";
import { OAK, OAK_WITH_HINTS, useWorkbench } from "../support/suite.mjs";

const NOTIFICATION = ".notification-list-item-message";

/** Writes a program that notes the process id of each server that it starts. */
function writeRecorder(code) {
  const record = path.join(code.folder, "started");
  const script = `#!/bin/sh\n[ "$1" = serve ] && echo $$ >> '${record}'\nexec '${PROGRAM}' "$@"\n`;
  fs.chmodSync(code.write("bin/recorder", script), 0o755);
  fs.writeFileSync(record, "");
  return () => fs.readFileSync(record, "utf8").split("\n").filter(Boolean).map(Number);
}

describe("the server", () => {
  const code = useWorkbench();

  it("is reported missing with what to do, and starts once it is back", async () => {
    const bundled = code.installed(HOST.server);
    fs.renameSync(bundled, `${bundled}.gone`);
    await code.open("missing.tree", OAK);
    const message =
      HOST.name === "native"
        ? /^The lastleaf server was not found at .*server\/lastleaf\. Install the extension/
        : /^The lastleaf server did not start: .*server\/lastleaf\.wasm.* Install the extension/;
    await becomes(() => code.textOf(NOTIFICATION), message);
    const preview = await code.openPreview();
    await becomes(() => preview.locator("#notice").textContent(), /not running/);
    fs.renameSync(`${bundled}.gone`, bundled);
    await code.run("lastleaf: Restart Server");
    await code.shows(OAK_WITH_HINTS);
    await becomes(() => preview.locator(".vertex").count(), 6);
  });

  it("is taken from the setting, and replaced after a restart or a crash", async () => {
    const started = writeRecorder(code);
    await code.open("restart.tree", OAK);
    await code.shows(OAK_WITH_HINTS);
    await code.run("Notifications: Clear All Notifications");
    code.configure({ "lastleaf.server.path": "bin/recorder", "lastleaf.hints.show": "first" });
    await becomes(() => started().length, 1);
    await code.showsLine("fork: left Bob (5) right Bob (5)");
    await code.showLog();
    await becomes(() => code.log(), /Starting lastleaf \S+ from \S+recorder .* opened/);
    assert.doesNotMatch(await code.log(), /failed/);
    assert.equal(await code.textOf(NOTIFICATION), "");
    await code.run("View: Toggle Panel Visibility");
    code.configure({ "lastleaf.server.path": "bin/recorder" });
    await code.run("lastleaf: Restart Server");
    await becomes(() => started().length, 2);
    await eventually(() => assert.throws(() => process.kill(started()[0], 0), { code: "ESRCH" }));
    await code.goTo(4, 1);
    await code.type("stump - moss - fern\n");
    await becomes(() => code.marked(), ["root", "trunk", "root"]);

    process.kill(started()[1], "SIGKILL");
    await becomes(() => started().length, 3);
    await code.type("fern - x - y\n");
    await code.showsLine("fern Bob (7) - x Bob (8) - y Bob (9)");
    await becomes(() => code.marked(), ["root", "root", "stump", "stump"]);
  });

  it("says what is wrong with the setting, and recovers when it is cleared", async () => {
    await code.open("wrong.tree", OAK);
    await becomes(() => code.marked(), ["trunk", "fork", "fork"]);
    code.configure({ "lastleaf.server.path": '"bin/absent"' });
    await becomes(
      () => code.textOf(NOTIFICATION),
      /not found at \S+bin\/absent\. Correct lastleaf\.server\.path/,
    );
    await becomes(() => code.marked(), []);
    code.configure({ "lastleaf.server.path": code.write("bin/text", "not a program") });
    await becomes(() => code.textOf(NOTIFICATION), /bin\/text did not start: .*EACCES/);
    code.configure({});
    await becomes(() => code.marked(), ["trunk", "fork", "fork"]);
    await code.shows(OAK_WITH_HINTS);
  });
});

describe("an untrusted workspace", () => {
  let started;
  const code = useWorkbench({
    isTrusted: false,
    prepare() {
      started = writeRecorder(code);
      code.configure({ "lastleaf.server.path": path.join(code.folder, "bin", "recorder") });
    },
  });

  it("gets hints, but chooses the server only once it is trusted", async () => {
    await code.open("untrusted.tree", OAK);
    await code.shows(OAK_WITH_HINTS);
    assert.deepEqual(started(), []);
    await code.run("Workspaces: Manage Workspace Trust");
    await code.page.getByRole("button", { name: /^Trust(,|$)/ }).click();
    await eventually(() => assert.notDeepEqual(started(), []));
  });
});
