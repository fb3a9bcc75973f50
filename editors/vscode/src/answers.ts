import * as vscode from "vscode";

const SETTING = "lastleaf.answers.show";

/** Changes the setting where it is in force, since a workspace's value outranks the user's. */
export async function toggleAnswers(): Promise<void> {
  const settings = vscode.workspace.getConfiguration();
  const { Global, Workspace } = vscode.ConfigurationTarget;
  const target = settings.inspect(SETTING)?.workspaceValue === undefined ? Global : Workspace;
  await settings.update(SETTING, !settings.get(SETTING), target);
}
