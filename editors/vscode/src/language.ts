import type { TextDocument } from "vscode";

export const LANGUAGE = "lastleaf";

export function isTree(document: TextDocument): boolean {
  return document.languageId === LANGUAGE && !document.isClosed;
}
