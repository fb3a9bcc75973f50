// Hides the answers, and shows them again.

import * as vscode from "vscode";
import { messageOf } from "./errors";

const SETTING = "lastleaf.answers.show";
/** The last language does not exist. It tells this block of settings from any that the user has written. */
const LENSES_BLOCK = "[lastleaf][lastleaf-other][lastleaf-while-answers-are-hidden]";
const LENSES_OFF = { "editor.codeLens": false };

const { Global, Workspace } = vscode.ConfigurationTarget;

/** Changes the setting where it is in force, since a workspace's value outranks the user's. */
export async function showAnswers(areShown: boolean): Promise<void> {
  const settings = vscode.workspace.getConfiguration();
  const target = settings.inspect(SETTING)?.workspaceValue === undefined ? Global : Workspace;
  await settings.update(SETTING, areShown, target);
}

export function toggleAnswers(): Promise<void> {
  return showAnswers(!vscode.workspace.getConfiguration().get(SETTING));
}

/**
 * Turns lenses off while the answers are hidden. VS Code keeps the titles of each file's last lenses,
 * even resolved ones and those of a closed file, and shows them for up to seconds when the user comes
 * back to it. An extension cannot clear them, and only this setting keeps them off the screen.
 */
export function hideLensesWithAnswers(log: vscode.LogOutputChannel): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration(async (change) => {
    if (!change.affectsConfiguration(SETTING)) return;
    await matchLensesToAnswers().catch((error: unknown) => {
      // Every window tries this, and one may find that another has just changed the file.
      log.warn(`The lenses have not followed the answers: ${messageOf(error)}`);
    });
  });
}

async function matchLensesToAnswers(): Promise<void> {
  const settings = vscode.workspace.getConfiguration();
  const [answers, block] = [settings.inspect(SETTING), settings.inspect(LENSES_BLOCK)];
  for (const [level, target] of [
    ["globalValue", Global],
    ["workspaceValue", Workspace],
  ] as const) {
    const [areHidden, areOff] = [answers?.[level] === false, block?.[level] !== undefined];
    if (areHidden !== areOff) await settings.update(LENSES_BLOCK, areHidden ? LENSES_OFF : undefined, target);
  }
}
