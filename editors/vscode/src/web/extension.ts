// The universal package's entry in a browser.

// This gives the language client its timers and its random numbers.
import "vscode-languageclient/browser";
import * as vscode from "vscode";
import { activateWith } from "../extension";
import { PATH_SETTING } from "../runner";
import type { FromWorker, Listener, Thread } from "../worker/messages";
import { WorkerRunner } from "../worker/runner";

export { deactivate } from "../extension";

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const script = vscode.Uri.joinPath(context.extensionUri, "dist", "web", "worker.js");
  return activateWith(context, (log) => {
    if (vscode.workspace.getConfiguration().get(PATH_SETTING)) {
      log.warn(`A browser cannot run a program, so ${PATH_SETTING} has no effect here.`);
    }
    return new WorkerRunner(context.extensionUri, log, (listener) => startThread(script, listener));
  });
}

async function startThread(script: vscode.Uri, listener: Listener): Promise<Thread> {
  // The extension's own address may have a scheme that only VS Code can read.
  const code = new TextDecoder().decode(await vscode.workspace.fs.readFile(script));
  const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    URL.revokeObjectURL(address);
    listener(data);
  };
  worker.onerror = ({ message }) => {
    listener({ kind: "stopped", reason: message, isOutOfMemory: false });
  };
  return worker;
}
