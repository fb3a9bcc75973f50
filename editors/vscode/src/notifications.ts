import * as vscode from "vscode";
import { messageOf } from "./errors";

/** Notifications turn `[words](command:…)` into a link, and messages quote the user's names. */
export function withoutLinks(message: string): string {
  return message.replaceAll("](", "]\u200b(");
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(withoutLinks(messageOf(error)));
}
