// A tree stays a tree, with all its choices, when it is renamed or saved under another name.

import * as vscode from "vscode";
import { hasTab } from "../documents";
import { movedWith } from "../fileName";
import { isTree, LANGUAGE } from "../language";
import type { Choices } from "./choices";
import type { Memory } from "./memory";

interface Renaming {
  oldUri: vscode.Uri;
  newUri: vscode.Uri;
}

export function followNewNames(choices: Choices, memory: Memory): vscode.Disposable {
  return vscode.Disposable.from(
    // The file is opened under its new name before the renaming is reported as done.
    vscode.workspace.onWillRenameFiles((event) => {
      event.waitUntil(Promise.all(event.files.map((renaming) => copyChoices(memory, renaming))));
    }),
    vscode.workspace.onDidRenameFiles(async ({ files }) => {
      const trees = files.flatMap((renaming) => treesMoved(memory, renaming));
      await Promise.all(trees.map(({ oldUri }) => memory.forget(oldUri)));
    }),
    vscode.workspace.onDidSaveTextDocument(async (saved) => {
      const source = vscode.window.activeTextEditor?.document;
      if (!source || !isSavedAs(source, saved)) return;
      await memory.copy(source.uri, saved.uri);
      await memory.noteFile(saved.uri);
      if (isTree(saved)) choices.restore(saved);
      else await vscode.languages.setTextDocumentLanguage(saved, LANGUAGE);
    }),
  );
}

async function copyChoices(memory: Memory, renaming: Renaming): Promise<void> {
  const moved = (address: string) =>
    movedWith(vscode.Uri.parse(address), renaming.oldUri, renaming.newUri)?.toString() ?? address;
  for (const { oldUri, newUri } of treesMoved(memory, renaming)) {
    await memory.copy(oldUri, newUri);
    // A folder takes the outputs in it along with their input.
    const overlay = memory.overlays.get(newUri);
    if (!overlay) continue;
    const { output, expected } = overlay;
    await memory.overlays.set(newUri, { output: moved(output), expected: expected && moved(expected) });
  }
}

/** The old and the new name of each tree that is the renamed file, or lies in the renamed folder. */
function treesMoved(memory: Memory, renaming: Renaming): Renaming[] {
  const open = vscode.workspace.textDocuments.filter(isTree).map(({ uri }) => uri.toString());
  return [...new Set([...memory.knownFiles(), ...open])].flatMap((name) => {
    const oldUri = vscode.Uri.parse(name);
    const newUri = movedWith(oldUri, renaming.oldUri, renaming.newUri);
    return newUri ? [{ oldUri, newUri }] : [];
  });
}

/**
 * VS Code has no event for "Save As". It saves the new file before that has a tab, while the old one is
 * still the active one, with the same text but for the white space that saving may tidy.
 */
function isSavedAs(source: vscode.TextDocument, saved: vscode.TextDocument): boolean {
  const words = (document: vscode.TextDocument) => document.getText().replace(/\s+/g, "");
  return isTree(source) && !hasTab(saved.uri) && words(source) === words(saved);
}
