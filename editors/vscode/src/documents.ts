import * as vscode from "vscode";

/** This counts the characters without copying them. */
export function lengthOf(document: vscode.TextDocument): number {
  return document.offsetAt(new vscode.Position(document.lineCount, 0));
}

/** A virtual workspace's files count, but not such views of a file as its last commit. */
export function isFile({ scheme }: vscode.Uri): boolean {
  const folders = vscode.workspace.workspaceFolders ?? [];
  return (
    scheme === "file" ||
    folders.some(({ uri }) => uri.scheme === scheme) ||
    vscode.workspace.fs.isWritableFileSystem(scheme) === true
  );
}

export function isUntitled({ scheme }: vscode.Uri): boolean {
  return scheme === "untitled";
}

/** Asking VS Code to open the document would keep it in memory after its tab is closed. */
export function documentAt(file: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === file.toString());
}
