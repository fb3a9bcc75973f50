import * as vscode from "vscode";
import { SELECTOR } from "./language";

const SETTING = "lastleaf.answers.show";

/** Changes the setting where it is in force, since a workspace's value outranks the user's. */
export async function toggleAnswers(): Promise<void> {
  const settings = vscode.workspace.getConfiguration();
  const { Global, Workspace } = vscode.ConfigurationTarget;
  const target = settings.inspect(SETTING)?.workspaceValue === undefined ? Global : Workspace;
  await settings.update(SETTING, !settings.get(SETTING), target);
}

/**
 * Keeps the answers in the outline in step with the setting. LSP cannot ask for new symbols, but
 * VS Code fetches them again when their providers change. So an empty provider is replaced.
 */
export class OutlineRefresher implements vscode.Disposable {
  private provider: vscode.Disposable | undefined;
  private isStale = false;
  private readonly subscriptions: vscode.Disposable[];

  /** `onServerChange` fires once the server has taken a new setting in. */
  constructor(onServerChange: vscode.Event<void>) {
    this.subscriptions = [
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration(SETTING)) this.isStale = true;
      }),
      onServerChange(() => {
        if (this.isStale) this.refresh();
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
