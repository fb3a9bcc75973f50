import * as vscode from "vscode";
import { AliceMarks } from "./aliceMarks";
import { Answers } from "./answers";
import { registerCommands } from "./commands";
import { isTree } from "./language";
import { watchForLargeFiles } from "./largeFiles";
import { OutlineRefresher } from "./outline";
import { Overlays } from "./overlay/overlays";
import { watchForOversize } from "./oversize";
import { Keeper } from "./preview/keeper";
import { Previews } from "./preview/previews";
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
  const overlays = new Overlays(started, memory);
  const keeper = new Keeper(memory);
  const previews = new Previews(context.extensionUri, started, overlays, keeper);
  const answers = new Answers(context, log);
  // This must see a file before `TreeFiles` gives it our language.
  const largeFiles = watchForLargeFiles();
  const treeFiles = new TreeFiles(memory);
  server = started;
  context.subscriptions.push(
    log,
    overlays,
    keeper,
    previews,
    answers,
    largeFiles,
    treeFiles,
    new AliceMarks(started),
    new OutlineRefresher(started),
    new ReadingDisplay(started),
    followNewNames(started.choices, memory),
    watchForOversize(),
    registerCommands(started, previews, overlays, treeFiles, answers),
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
