import * as vscode from "vscode";
import { AliceMarks } from "./aliceMarks";
import { LANGUAGE } from "./language";
import { explainOversize, oversizedFile, watchForOversize } from "./oversize";
import { Previews } from "./preview/previews";
import { Server } from "./server";

let server: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("lastleaf", { log: true });
  const started = new Server(context.extensionPath, log);
  const previews = new Previews(context.extensionUri, started);
  server = started;
  context.subscriptions.push(
    log,
    previews,
    new AliceMarks(started),
    watchForOversize(),
    vscode.commands.registerCommand("lastleaf.showPreview", (file: unknown) => {
      previews.show(file instanceof vscode.Uri ? file : undefined);
    }),
    vscode.commands.registerCommand("lastleaf.treatAsTree", treatAsTree),
    vscode.commands.registerCommand("lastleaf.restartServer", () => started.restart()),
    vscode.commands.registerCommand("lastleaf.showLog", () => {
      log.show();
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("lastleaf.server.path")) await started.restart();
    }),
  );
  await started.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}

async function treatAsTree(): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const oversized = await oversizedFile();
  if (oversized) explainOversize(oversized);
  else if (document) await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
  else void vscode.window.showInformationMessage("Open the file that holds the tree first.");
}
