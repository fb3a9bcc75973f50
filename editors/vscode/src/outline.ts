import * as vscode from "vscode";
import { SELECTOR } from "./language";
import type { Server } from "./server";

/**
 * Keeps the outline in step with the settings, and with each file's reading, view and root. LSP cannot ask
 * for new symbols, but VS Code fetches them again when their providers change. So an empty provider is replaced.
 */
export class OutlineRefresher implements vscode.Disposable {
  private provider: vscode.Disposable | undefined;
  private isStale = false;
  private readonly subscriptions: vscode.Disposable[];

  constructor(server: Server) {
    this.subscriptions = [
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration("lastleaf")) this.isStale = true;
      }),
      // This fires once the server has taken a new setting in.
      server.onDidChange(() => {
        if (this.isStale) this.refresh();
      }),
      server.choices.onDidChange(() => {
        this.refresh();
      }),
    ];
  }

  dispose(): void {
    this.provider?.dispose();
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private refresh(): void {
    this.isStale = false;
    this.provider?.dispose();
    this.provider = vscode.languages.registerDocumentSymbolProvider(SELECTOR, {
      provideDocumentSymbols: () => [],
    });
  }
}
