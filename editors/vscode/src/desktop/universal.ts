// The universal package's entry where VS Code has Node.js.

import { Worker } from "node:worker_threads";
import type { ExtensionContext } from "vscode";
import { activateWith } from "../extension";
import type { Listener, Thread } from "../worker/messages";
import { WorkerRunner } from "../worker/runner";
import { chosenProgram, ProgramRunner } from "./program";

export { deactivate } from "../extension";

export function activate(context: ExtensionContext): Promise<void> {
  const script = context.asAbsolutePath("dist/worker.js");
  return activateWith(context, (log) => {
    const program = chosenProgram(context.extensionPath);
    if (program) return new ProgramRunner(program, log);
    return new WorkerRunner(context.extensionUri, log, (listener) => startThread(script, listener));
  });
}

function startThread(script: string, listener: Listener): Promise<Thread> {
  const worker = new Worker(script);
  worker.on("message", listener);
  worker.on("error", (error) => {
    listener({ kind: "stopped", reason: error.message, isOutOfMemory: false });
  });
  return Promise.resolve(worker);
}
