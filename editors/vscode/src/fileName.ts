import * as vscode from "vscode";
import { isUntitled } from "./documents";

const EXTENSION = /(?<=.)\.[^.]*$/;

export function fileNameOf(file: vscode.Uri): string {
  return file.path.slice(file.path.lastIndexOf("/") + 1);
}

export function withoutExtension(name: string): string {
  return name.replace(EXTENSION, "");
}

/** An untitled buffer counts as a file of the workspace's first folder. */
export function folderOf(file: vscode.Uri): vscode.Uri | undefined {
  return isUntitled(file) ? vscode.workspace.workspaceFolders?.[0]?.uri : vscode.Uri.joinPath(file, "..");
}

/** Where a file is after `from`, which may be a folder, has been renamed. Gives nothing if it has not moved. */
export function movedWith(file: vscode.Uri, from: vscode.Uri, to: vscode.Uri): vscode.Uri | undefined {
  const [name, oldName] = [file.toString(), from.toString()];
  if (name !== oldName && !name.startsWith(`${oldName}/`)) return undefined;
  return vscode.Uri.parse(to.toString() + name.slice(oldName.length));
}
