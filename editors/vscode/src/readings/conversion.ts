// Converts a tree in another format to a new `.tree` file.

import * as vscode from "vscode";
import { type BaseLanguageClient, CreateFile, type WorkspaceMiddleware } from "vscode-languageclient";
import { isUntitled } from "../documents";
import { messageOf, withoutLinks } from "../errors";
import { CONVERT, READING } from "../protocol";
import { send } from "./choice";

export async function convert(client: BaseLanguageClient, document: vscode.TextDocument): Promise<void> {
  try {
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const start = { line: 0, character: 0 };
    const status = await client.sendRequest(READING, { textDocument, range: { start, end: start } });
    if (status && status.reading !== "tree") {
      await send(client, CONVERT, document.uri, status.reading);
    } else {
      void vscode.window.showInformationMessage(
        "This file is read as a .tree file already. If it is in another format, change how it is read first.",
      );
    }
  } catch (error) {
    void vscode.window.showErrorMessage(withoutLinks(messageOf(error)));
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
