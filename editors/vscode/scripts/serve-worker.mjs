// Serves LSP on standard input and output from the universal package's worker, so that the benchmark
// and the tests can talk to it as to the program. `npm run package:universal` must have run.

import fs from "node:fs";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { StreamMessageReader, StreamMessageWriter } from "vscode-jsonrpc/node";

const folder = path.resolve(import.meta.dirname, "..", "dist", "universal");
const module = fs.readFileSync(path.join(folder, "server", "lastleaf.wasm"));
const worker = new Worker(path.join(folder, "dist", "worker.js"));
// The worker takes and gives JSON as text, so nothing is parsed here.
const asText = {
  name: "application/json",
  decode: async (bytes) => Buffer.from(bytes).toString(),
  encode: async (json) => Buffer.from(json),
};
const reader = new StreamMessageReader(process.stdin, { contentTypeDecoder: asText });
const writer = new StreamMessageWriter(process.stdout, { contentTypeEncoder: asText });

worker.postMessage({ kind: "start", module, logLevel: process.env.LASTLEAF_LOG ?? "warn" });
reader.listen((json) => worker.postMessage({ kind: "message", json }));
reader.onClose(() => process.exit());
worker.on("message", (message) => {
  if (message.kind === "message") {
    void writer.write(message.json);
  } else if (message.kind === "log") {
    console.error(message.line);
  } else {
    console.error(message.isOutOfMemory ? "The server has run out of memory." : message.reason);
    process.exit(1);
  }
});
