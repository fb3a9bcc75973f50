import * as vscode from "vscode";
import { AliceMarks } from "./aliceMarks";
import { OutlineRefresher, toggleAnswers } from "./answers";
import { isTree } from "./language";
import { watchForOversize } from "./oversize";
import { Previews } from "./preview/previews";
import { ReadingDisplay } from "./readings/display";
import { Memory } from "./readings/memory";
import { TreeFiles } from "./readings/treeFiles";
import { Server } from "./server";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("lastleaf", { log: true });
  const memory = new Memory(context.globalState);
  const started = new Server(context.extensionPath, log, memory);
  const previews = new Previews(context.extensionUri, started);
  server = started;
  context.subscriptions.push(
    log,
    previews,
    new AliceMarks(started),
    new OutlineRefresher(started.onDidChange),
    new ReadingDisplay(started),
    new TreeFiles(memory),
    watchForOversize(),
    vscode.commands.registerCommand("lastleaf.showPreview", (file: unknown) => {
      previews.show(file instanceof vscode.Uri ? file : undefined);
    }),
    vscode.commands.registerCommand("lastleaf.changeReading", async () => {
      const document = vscode.window.activeTextEditor?.document;
      if (document && isTree(document)) await started.chooseReading(document.uri);
    }),
    vscode.commands.registerCommand("lastleaf.toggleAnswers", toggleAnswers),
    vscode.commands.registerCommand("lastleaf.restartServer", () => started.restart()),
    vscode.commands.registerCommand("lastleaf.showLog", () => {
      log.show();
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("lastleaf.server.path") && started.isWanted) await started.restart();
    }),
    // The extension wakes in every window, to recognise its files. The server waits for the first.
    vscode.workspace.onDidOpenTextDocument(async (document) => {
      if (isTree(document) && !started.isWanted) await started.restart();
    }),
  );
  if (vscode.workspace.textDocuments.some(isTree)) await started.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
