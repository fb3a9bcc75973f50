import * as vscode from "vscode";
import { isFile, isUntitled } from "../documents";
import { isTree, LANGUAGE } from "../language";
import { explainOversize, oversizedFile } from "../oversize";
import { AUTO, type Memory } from "./memory";

const ABSOLUTE_PATH = /^([a-z]:)?[/\\]/i;

/** Gives our language to the files that the user has treated as trees, or named in a setting. */
export class TreeFiles implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  /** A change of language closes a document and opens it again, as the same object. */
  private readonly trees = new WeakSet<vscode.TextDocument>();

  constructor(private readonly memory: Memory) {
    const adoptAll = () =>
      Promise.all(vscode.workspace.textDocuments.map((document) => this.adopt(document)));
    this.subscriptions = [
      vscode.workspace.onDidOpenTextDocument((document) => this.adopt(document)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => memory.noteEdit(document)),
      vscode.workspace.onDidCloseTextDocument(async ({ uri, isClosed }) => {
        if (isClosed) await memory.noteClosed(uri);
      }),
      vscode.workspace.onDidChangeConfiguration(async (change) => {
        if (change.affectsConfiguration("lastleaf.readings")) await adoptAll();
      }),
      vscode.commands.registerCommand("lastleaf.treatAsTree", (file: unknown) =>
        this.treatAsTree(file instanceof vscode.Uri ? file : undefined),
      ),
    ];
    void adoptAll();
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async adopt(document: vscode.TextDocument): Promise<void> {
    const { uri } = document;
    if (isTree(document)) {
      this.trees.add(document);
    } else if (this.trees.delete(document) || isUntitled(uri)) {
      // The user has chosen another language, or this is a new buffer with an old one's name.
      await this.memory.set(uri, undefined);
    } else if (this.memory.get(uri) !== undefined || isNamedInSetting(document)) {
      await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
    }
  }

  /** A menu gives the file. The command palette means the active one. */
  private async treatAsTree(file: vscode.Uri | undefined): Promise<void> {
    if (file) await vscode.commands.executeCommand("vscode.open", file);
    const oversized = await oversizedFile();
    if (oversized) {
      explainOversize(oversized);
      return;
    }
    // Asking VS Code to open the document would keep it in memory after its tab is closed.
    const document = file
      ? vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === file.toString())
      : vscode.window.activeTextEditor?.document;
    if (!document) {
      void vscode.window.showInformationMessage("Open the file that holds the tree first.");
      return;
    }
    if (!isTree(document)) await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
    await this.memory.set(document.uri, this.memory.get(document.uri) ?? AUTO);
  }
}

/** As in the server, a glob that is no absolute path matches at any depth. */
function isNamedInSetting(document: vscode.TextDocument): boolean {
  if (!isFile(document.uri)) return false;
  const readings = vscode.workspace.getConfiguration("lastleaf").get<object>("readings") ?? {};
  return Object.keys(readings).some((glob) => {
    const pattern = ABSOLUTE_PATH.test(glob) ? glob : `**/${glob.replace(/^\.\//, "")}`;
    return vscode.languages.match({ pattern }, document) > 0;
  });
}
