// Hides the answers, and shows them again. Doing both leaves the user's settings as they were.

import * as vscode from "vscode";
import { messageOf } from "./errors";

const SETTING = "lastleaf.answers.show";
const EARLIER = "lastleaf.earlierAnswers";
/**
 * VS Code keeps the titles of each file's last lenses, and shows them for a moment when the user comes
 * back to it. An extension cannot clear them, and only turning lenses off keeps them off the screen.
 * The last language does not exist. It tells this block of settings from any that the user has written.
 */
const LENSES_BLOCK = "[lastleaf][lastleaf-other][lastleaf-while-answers-are-hidden]";
const LENSES_OFF = { "editor.codeLens": false };

/** What the settings held before a command changed them. It has no value if they held none. */
interface Earlier {
  value?: boolean;
}

const { Global, Workspace } = vscode.ConfigurationTarget;

export class Answers implements vscode.Disposable {
  private readonly subscription = vscode.workspace.onDidChangeConfiguration(() => this.tidy());

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    void this.tidy();
  }

  dispose(): void {
    this.subscription.dispose();
  }

  /** Changes the setting where it is in force, since a workspace's value outranks the user's. */
  async show(areShown: boolean): Promise<void> {
    if (areShown === areAnswersShown()) return;
    const settings = vscode.workspace.getConfiguration();
    const { globalValue, workspaceValue } = settings.inspect<boolean>(SETTING) ?? {};
    const target = workspaceValue === undefined ? Global : Workspace;
    const state = target === Global ? this.context.globalState : this.context.workspaceState;
    const earlier = state.get<Earlier>(EARLIER);
    if (earlier && (earlier.value ?? true) === areShown) {
      await settings.update(SETTING, earlier.value, target);
      return;
    }
    await settings.update(SETTING, areShown, target);
    await state.update(EARLIER, { value: workspaceValue ?? globalValue } satisfies Earlier);
    if (!areShown) await settings.update(LENSES_BLOCK, LENSES_OFF, target);
  }

  toggle(): Promise<void> {
    return this.show(!areAnswersShown());
  }

  private async tidy(): Promise<void> {
    const { globalValue, workspaceValue } =
      vscode.workspace.getConfiguration().inspect<boolean>(SETTING) ?? {};
    await forgetIfUndone(this.context.globalState, globalValue);
    await forgetIfUndone(this.context.workspaceState, workspaceValue);
    await this.restoreLenses();
  }

  /** Takes our own block out of the settings, by whatever means the answers have come to be shown. */
  private async restoreLenses(): Promise<void> {
    if (!areAnswersShown()) return;
    const settings = vscode.workspace.getConfiguration();
    const block = settings.inspect(LENSES_BLOCK);
    try {
      if (block?.globalValue !== undefined) await settings.update(LENSES_BLOCK, undefined, Global);
      if (block?.workspaceValue !== undefined) await settings.update(LENSES_BLOCK, undefined, Workspace);
    } catch (error) {
      // Every window tries this, and one may find that another has just changed the file.
      this.log.warn(`The lenses have not followed the answers: ${messageOf(error)}`);
    }
  }
}

/** Once the setting no longer holds what a command wrote, it is the user's again. */
async function forgetIfUndone(state: vscode.Memento, value: boolean | undefined): Promise<void> {
  const earlier = state.get<Earlier>(EARLIER);
  if (!earlier) return;
  const written = !(earlier.value ?? true);
  if (value !== written) await state.update(EARLIER, undefined);
}

function areAnswersShown(): boolean {
  return vscode.workspace.getConfiguration().get(SETTING) !== false;
}
