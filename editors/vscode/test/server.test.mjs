import { describe, it } from "node:test";
import { becomes } from "./support/eventually.mjs";
import { HOST } from "./support/host.mjs";
import { OAK, OAK_WITH_HINTS, useWorkbench } from "./support/suite.mjs";

describe("the server's log", () => {
  const code = useWorkbench();

  it("tells the versions and how each file was read", async () => {
    await code.open("logged.tree", OAK);
    await code.run("lastleaf: Restart Server");
    await code.shows(OAK_WITH_HINTS);
    await code.run("lastleaf: Show Server Log");
    const system = HOST.name === "native" ? process.platform : "WebAssembly";
    await becomes(() => code.log(), new RegExp(`\\[info\\] lastleaf \\d\\S* is serving .*${system}`));
    await becomes(() => code.log(), /logged\.tree\}: opened bytes=\d+ reading="tree"/);
    await code.photograph("log");
  });
});
