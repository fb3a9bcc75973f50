import * as vscode from "vscode";
import type { ToPage } from "./messages";
import type { Subject } from "./subject";

export type HistoryStep = "undo" | "redo";

/** VS Code focuses a page 50 ms or more after it is asked to, even if the focus has moved on by then. */
const FOCUS_RETURN_MS = 250;

/**
 * Undoes and redoes a file's edits from the preview. VS Code does that only in the editor that has
 * the focus, so the focus goes there and back. A key that is pressed meanwhile reaches either that
 * editor or the extension's key bindings, but not always the preview's page.
 */
export class History {
  private readonly waiting: HistoryStep[] = [];
  private isBusy = false;

  constructor(private readonly panel: vscode.WebviewPanel) {}

  async take(step: HistoryStep, subject: Subject): Promise<void> {
    this.waiting.push(step);
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      while (this.waiting.length > 0) {
        await subject.focus();
        for (const next of this.waiting.splice(0)) await vscode.commands.executeCommand(next);
        this.panel.reveal();
        // VS Code may fail to focus a page that has lost the focus only a moment ago.
        void this.panel.webview.postMessage({ kind: "focus" } satisfies ToPage);
        await new Promise((resolve) => setTimeout(resolve, FOCUS_RETURN_MS));
      }
    } finally {
      this.waiting.length = 0;
      this.isBusy = false;
    }
  }
}
