import * as vscode from "vscode";
import { AliceMarks } from "./aliceMarks";
import { OutlineRefresher, toggleAnswers } from "./answers";
import { isTree } from "./language";
import { watchForLargeFiles } from "./largeFiles";
import { watchForOversize } from "./oversize";
import { Previews } from "./preview/previews";
import { convert } from "./readings/conversion";
import { ReadingDisplay } from "./readings/display";
import { Memory } from "./readings/memory";
import { followNewNames } from "./readings/newNames";
import { TreeFiles } from "./readings/treeFiles";
import { type ChooseRunner, PATH_SETTING } from "./runner";
import { Server } from "./server";

let server: Server | undefined;

/** Each package's entry calls this with its way to run the server. */
export async function activateWith(
  context: vscode.ExtensionContext,
  chooseRunner: ChooseRunner,
): Promise<void> {
  const log = vscode.window.createOutputChannel("lastleaf", { log: true });
  const memory = new Memory(context);
  const started = new Server(chooseRunner, log, memory);
  const previews = new Previews(context.extensionUri, started);
  server = started;
  context.subscriptions.push(
    log,
    previews,
    new AliceMarks(started),
    new OutlineRefresher(started.onDidChange),
    new ReadingDisplay(started, memory),
    // This must see a file before it is given our language.
    watchForLargeFiles(),
    new TreeFiles(memory),
    followNewNames(started, memory),
    watchForOversize(),
    vscode.commands.registerCommand("lastleaf.showPreview", (file: unknown) => {
      previews.show(file instanceof vscode.Uri ? file : undefined);
    }),
    vscode.commands.registerCommand("lastleaf.changeReading", async () => {
      const document = vscode.window.activeTextEditor?.document;
      if (document && isTree(document)) await started.chooseReading(document.uri);
    }),
    vscode.commands.registerCommand("lastleaf.convertFile", async () => {
      const document = vscode.window.activeTextEditor?.document;
      if (document && isTree(document) && started.client) await convert(started.client, document);
    }),
    vscode.commands.registerCommand("lastleaf.toggleAnswers", toggleAnswers),
    vscode.commands.registerCommand("lastleaf.restartServer", () => started.restart()),
    vscode.commands.registerCommand("lastleaf.showLog", () => {
      log.show();
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (!started.isWanted) return;
      if (change.affectsConfiguration(PATH_SETTING)) await started.restart();
      else if (change.affectsConfiguration("lastleaf")) await started.sendSettings();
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
