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

export function tabsOf(file: vscode.Uri): vscode.Tab[] {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.filter(({ input }) => {
    if (input instanceof vscode.TabInputTextDiff) return input.modified.toString() === file.toString();
    return input instanceof vscode.TabInputText && input.uri.toString() === file.toString();
  });
}

export function hasTab(file: vscode.Uri): boolean {
  return tabsOf(file).length > 0;
}

/** Asking VS Code to open the document would keep it in memory after its tab is closed. */
export function documentAt(file: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === file.toString());
}
