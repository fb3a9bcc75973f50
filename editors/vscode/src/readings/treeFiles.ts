import * as vscode from "vscode";
import { documentAt, hasTab, isFile, isUntitled } from "../documents";
import { isTree, LANGUAGE } from "../language";
import { explainOversize, oversizedFile } from "../oversize";
import { patternFor } from "./globs";
import { AUTO, type Memory } from "./memory";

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
      vscode.workspace.onDidChangeTextDocument(async ({ document }) => {
        // The text has come from the disk, or has just been saved there.
        const { isDirty, uri } = document;
        if (!isDirty && isTree(document) && hasTab(uri)) await memory.noteFile(uri);
      }),
      vscode.workspace.onDidCloseTextDocument(async ({ uri, isClosed }) => {
        // An untitled buffer's name is given to the next one.
        if (isClosed && isUntitled(uri)) await memory.forget(uri);
      }),
      vscode.workspace.onDidChangeConfiguration(async (change) => {
        if (change.affectsConfiguration("lastleaf.readings")) await adoptAll();
      }),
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
      await this.memory.forgetNamesake(document);
      await this.memory.noteFile(uri);
    } else if (this.trees.delete(document) || isUntitled(uri)) {
      // The user has chosen another language, or this is a new buffer with an old one's name.
      await this.memory.forget(uri);
    } else {
      await this.memory.forgetNamesake(document);
      const isClaimed = this.memory.readings.get(uri) !== undefined || isNamedInSetting(document);
      if (isClaimed && !isTree(document) && !document.isClosed) {
        await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
      }
    }
  }

  /** Treats the active file if none is given. Returns whether it could, having told the user if not. */
  async treatAsTree(file: vscode.Uri | undefined): Promise<boolean> {
    if (file) await vscode.commands.executeCommand("vscode.open", file);
    const oversized = await oversizedFile();
    if (oversized) {
      explainOversize(oversized);
      return false;
    }
    const document = file ? documentAt(file) : vscode.window.activeTextEditor?.document;
    if (!document) {
      void vscode.window.showInformationMessage("Open the file that holds the tree first.");
      return false;
    }
    if (!isTree(document)) await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
    const { readings } = this.memory;
    await readings.set(document.uri, readings.get(document.uri) ?? AUTO);
    return true;
  }
}

function isNamedInSetting(document: vscode.TextDocument): boolean {
  if (!isFile(document.uri)) return false;
  const readings = vscode.workspace.getConfiguration("lastleaf").get<object>("readings") ?? {};
  return Object.keys(readings).some(
    (glob) => vscode.languages.match({ pattern: patternFor(glob) }, document) > 0,
  );
}
