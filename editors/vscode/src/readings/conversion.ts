// Converts a tree in another format to a new `.tree` file.

import * as vscode from "vscode";
import { CreateFile, type WorkspaceMiddleware } from "vscode-languageclient";
import { isUntitled } from "../documents";
import { showError } from "../notifications";
import { CONVERT, execute } from "../protocol";
import type { Server } from "../server";

export async function convert({ client, choices }: Server, document: vscode.TextDocument): Promise<void> {
  if (!client) return;
  try {
    const status = await choices.readingOf(document);
    if (status && status.reading !== "tree") {
      await execute(client, CONVERT, document.uri, status.reading);
    } else {
      void vscode.window.showInformationMessage(
        "This file is read as a .tree file already. If it is in another format, change how it is read first.",
      );
    }
  } catch (error) {
    showError(error);
  }
}

/** VS Code creates a file empty, and would put its text only into the editor. */
export const saveCreatedFiles: WorkspaceMiddleware["handleApplyEdit"] = async (params, next) => {
  const result = await next(params, new vscode.CancellationTokenSource().token);
  if (result instanceof Error || !result.applied) return result;
  for (const change of params.edit.documentChanges ?? []) {
    if (!CreateFile.is(change)) continue;
    const file = vscode.Uri.parse(change.uri);
    if (isUntitled(file)) continue;
    const document = await vscode.workspace.openTextDocument(file);
    await document.save();
  }
  return result;
};
