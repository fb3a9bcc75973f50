import type { Uri } from "vscode";

export function fileNameOf(file: Uri): string {
  return file.path.slice(file.path.lastIndexOf("/") + 1);
}
