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
