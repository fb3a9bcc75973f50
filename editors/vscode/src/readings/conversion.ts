// Converts a tree to a new `.tree` file, or to an unsaved one that holds a game.

import * as vscode from "vscode";
import {
  type BaseLanguageClient,
  CreateFile,
  type Position,
  type WorkspaceMiddleware,
} from "vscode-languageclient";
import { isUntitled } from "../documents";
import { LANGUAGE } from "../language";
import { showError } from "../notifications";
import { CONVERT, execute, type GameCopy, NEW_GAME } from "../protocol";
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

/** Starts a game for the vertex at a position of a file that takes none itself. */
export async function playInCopy(
  client: BaseLanguageClient,
  file: vscode.Uri,
  position: Position,
): Promise<void> {
  const textDocument = { uri: client.code2ProtocolConverter.asUri(file) };
  try {
    const started = await client.sendRequest(NEW_GAME, { textDocument, position, orCopy: true });
    if (started && "copy" in started) await openCopy(started);
  } catch (error) {
    showError(error);
  }
}

/** The cursor goes to the game, so that the preview shows it. */
export async function openCopy(
  { copy, end }: GameCopy,
  place?: vscode.TextDocumentShowOptions,
): Promise<vscode.TextEditor> {
  const document = await vscode.workspace.openTextDocument({ language: LANGUAGE, content: copy });
  return vscode.window.showTextDocument(document, {
    ...place,
    selection: new vscode.Range(end.line, 0, end.line, 0),
  });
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
