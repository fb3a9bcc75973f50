// VS Code hands no file over 50 MiB to an extension, which would otherwise just look broken.

import * as vscode from "vscode";
import { documentAt } from "./documents";
import { fileNameOf } from "./fileName";
import { withoutLinks } from "./notifications";

const LIMIT = 50 * 1024 * 1024;

/** The file in the active tab, if it is text that extensions are not given. */
export async function oversizedFile(): Promise<vscode.Uri | undefined> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (!(input instanceof vscode.TabInputText)) return undefined;
  const size = await vscode.workspace.fs.stat(input.uri).then(
    (file) => file.size,
    () => 0,
  );
  return size > LIMIT && !documentAt(input.uri) ? input.uri : undefined;
}

export function explainOversize(file: vscode.Uri): void {
  const message = `${fileNameOf(file)} gets no hints: VS Code hands no file over 50 MiB to an extension. Use the lastleaf command in a terminal.`;
  void vscode.window.showWarningMessage(withoutLinks(message));
}

/** Explains each oversized `.tree` file once. */
export function watchForOversize(): vscode.Disposable {
  const explained = new Set<string>();
  const check = async () => {
    const file = await oversizedFile();
    if (!file?.path.endsWith(".tree") || explained.has(file.toString())) return;
    explained.add(file.toString());
    explainOversize(file);
  };
  void check();
  return vscode.window.tabGroups.onDidChangeTabs(check);
}
