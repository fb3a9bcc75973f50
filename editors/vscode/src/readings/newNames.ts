// A tree stays a tree, with its reading, view and root, when it is renamed or saved under another name.

import * as vscode from "vscode";
import { isTree, LANGUAGE } from "../language";
import type { Choices } from "./choices";
import type { Memory } from "./memory";

export function followNewNames(choices: Choices, memory: Memory): vscode.Disposable {
  return vscode.Disposable.from(
    // The file is opened under its new name before the renaming is reported as done.
    vscode.workspace.onWillRenameFiles((event) => {
      const trees = event.files.flatMap(({ oldUri, newUri }) => treesMoved(memory, oldUri, newUri));
      event.waitUntil(Promise.all(trees.map(([source, target]) => memory.copy(source, target))));
    }),
    vscode.workspace.onDidRenameFiles(async ({ files }) => {
      const trees = files.flatMap(({ oldUri, newUri }) => treesMoved(memory, oldUri, newUri));
      await Promise.all(trees.map(([source]) => memory.forget(source)));
    }),
    vscode.workspace.onDidSaveTextDocument(async (saved) => {
      const source = vscode.window.activeTextEditor?.document;
      if (!source || !isSavedAs(source, saved)) return;
      await memory.copy(source.uri, saved.uri);
      if (isTree(saved)) choices.restore(saved);
      else await vscode.languages.setTextDocumentLanguage(saved, LANGUAGE);
    }),
  );
}

/** The old and the new name of each tree that is the renamed file, or lies in the renamed folder. */
function treesMoved(memory: Memory, from: vscode.Uri, to: vscode.Uri): [vscode.Uri, vscode.Uri][] {
  const open = vscode.workspace.textDocuments.filter(isTree).map(({ uri }) => uri.toString());
  const [oldName, newName] = [from.toString(), to.toString()];
  return [...new Set([...memory.knownFiles(), ...open])]
    .filter((name) => name === oldName || name.startsWith(`${oldName}/`))
    .map((name) => [vscode.Uri.parse(name), vscode.Uri.parse(newName + name.slice(oldName.length))]);
}

/**
 * VS Code has no event for "Save As". It saves the new file while the old one is still the active one,
 * with the same text but for the white space that saving may tidy.
 */
function isSavedAs(source: vscode.TextDocument, saved: vscode.TextDocument): boolean {
  const words = (document: vscode.TextDocument) => document.getText().replace(/\s+/g, "");
  return source !== saved && isTree(source) && words(source) === words(saved);
}
