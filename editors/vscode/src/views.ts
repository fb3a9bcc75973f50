// What the editors show of tree files, for the things that are drawn over their text.

import * as vscode from "vscode";
import type { Range } from "vscode-languageclient";
import { isTree } from "./language";
import type { Server } from "./server";

/** Lines on each side of the view, so that scrolling finds them ready. */
const MARGIN = 50;

/** Folds split the view into several ranges, whose margins may overlap. */
export function rangesAround(editor: vscode.TextEditor): Range[] {
  return editor.visibleRanges.map(({ start, end }) => ({
    start: { line: Math.max(0, start.line - MARGIN), character: 0 },
    end: { line: end.line + MARGIN, character: 0 },
  }));
}

/** Calls `refresh` whenever the lines in view, or the answers about them, may have changed. */
export function followViews(server: Server, refresh: () => void): vscode.Disposable {
  const refreshIfTree = (document: vscode.TextDocument) => {
    if (isTree(document)) refresh();
  };
  return vscode.Disposable.from(
    server.onDidChange(refresh),
    vscode.window.onDidChangeVisibleTextEditors(refresh),
    // Also fires when a document's language changes, to or from ours.
    vscode.workspace.onDidOpenTextDocument(refresh),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      refreshIfTree(document);
    }),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
      refreshIfTree(textEditor.document);
    }),
  );
}
