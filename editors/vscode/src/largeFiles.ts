// VS Code decides once, as it opens a file, whether that is too large for hints. Our own language turns
// this off, which comes too late for a file that has been opened as plain text.

import * as vscode from "vscode";
import { hasTab, lengthOf, tabsOf } from "./documents";
import { fileNameOf } from "./fileName";
import { isTree } from "./language";
import { withoutLinks } from "./notifications";

const SETTING = "largeFileOptimizations";
const MOST_LINES = 300_000;
const MOST_CHARACTERS = 20 * 1024 * 1024;

export function watchForLargeFiles(): vscode.Disposable {
  /** The language that each large document was opened with, until it becomes a tree. */
  const openedAs = new WeakMap<vscode.TextDocument, string>();
  // A change of language closes a document and opens it again, as the same object.
  const seen = new WeakSet<vscode.TextDocument>();
  const check = async (document: vscode.TextDocument) => {
    if (!seen.has(document) && !isTree(document) && isCutDown(document)) {
      openedAs.set(document, document.languageId);
    }
    seen.add(document);
    const languageId = openedAs.get(document);
    if (languageId === undefined || !isTree(document)) return;
    openedAs.delete(document);
    // The preview opens a file again for its picture alone.
    if (hasTab(document.uri)) await offerHints(document.uri, languageId);
  };
  for (const document of vscode.workspace.textDocuments) void check(document);
  return vscode.workspace.onDidOpenTextDocument(check);
}

function isCutDown(document: vscode.TextDocument): boolean {
  const isLarge = document.lineCount > MOST_LINES || lengthOf(document) > MOST_CHARACTERS;
  return isLarge && vscode.workspace.getConfiguration("editor", document).get(SETTING) !== false;
}

async function offerHints(file: vscode.Uri, languageId: string): Promise<void> {
  const message = `VS Code shows no hints in a file as large as ${fileNameOf(file)}. To see them, turn off editor.${SETTING} for ${languageId} files, and reopen it.`;
  if (!(await vscode.window.showWarningMessage(withoutLinks(message), "Turn Off and Reopen"))) return;
  const settings = vscode.workspace.getConfiguration("editor", { languageId });
  await settings.update(SETTING, false, vscode.ConfigurationTarget.Global, true);
  await reopen(file);
}

async function reopen(file: vscode.Uri): Promise<void> {
  if (await vscode.window.tabGroups.close(tabsOf(file)))
    await vscode.commands.executeCommand("vscode.open", file);
}
