import * as vscode from "vscode";
import type { BaseLanguageClient, Position, Range } from "vscode-languageclient";
import { documentAt, isUntitled } from "../documents";
import { messageOf } from "../errors";
import { isTree } from "../language";
import { showError, withoutLinks } from "../notifications";
import type { View } from "../preview/messages";
import { execute, READ_AS, READING, type Reading, RESUME_READING, SET_ROOT, SET_VIEW } from "../protocol";
import { AUTO, type Memory } from "./memory";
import { pickReading } from "./picker";

const START = { line: 0, character: 0 };

/**
 * The user's choices of a file's reading, view and root. The server forgets them when the file is closed,
 * so each is remembered here, and sent again when the file is opened.
 */
export class Choices {
  /** Each document's last request to have its choices again. */
  private readonly restorations = new WeakMap<vscode.TextDocument, Promise<void>>();
  /** The reading that the server has accepted for each document since it was last opened. */
  private readonly accepted = new WeakMap<vscode.TextDocument, string>();
  private readonly changed = new vscode.EventEmitter<void>();
  /** The server has taken a choice in. */
  readonly onDidChange = this.changed.event;
  private readonly restoring = new vscode.EventEmitter<vscode.TextDocument>();
  /** The server has a document, and is about to be sent what is remembered of it. */
  readonly onWillRestore = this.restoring.event;

  constructor(
    private readonly runningClient: () => BaseLanguageClient | undefined,
    private readonly memory: Memory,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async chooseReading(file: vscode.Uri): Promise<void> {
    try {
      const client = this.runningClient();
      const reading = client && (await pickReading(client, file));
      if (reading) await this.readAs(file, reading);
    } catch (error) {
      void vscode.window.showErrorMessage(withoutLinks(`The server listed no readings: ${messageOf(error)}`));
    }
  }

  readAs(file: vscode.Uri, reading: string): Promise<void> {
    return this.choose(file, READ_AS, reading, (document) => {
      this.accepted.set(document, reading);
      return this.memory.readings.set(file, reading);
    });
  }

  /** With `null`, the setting decides again. */
  setView(file: vscode.Uri, view: View | null): Promise<void> {
    return this.choose(file, SET_VIEW, view, () => this.memory.views.set(file, view ?? undefined));
  }

  async switchView(document: vscode.TextDocument): Promise<void> {
    const reading = await this.readingOf(document);
    await this.setView(document.uri, reading?.view === "structure" ? "game" : "structure");
  }

  /** A position would not outlast an edit, so the name that the server returns is what is remembered. */
  setRoot(file: vscode.Uri, root: string | Position | null): Promise<void> {
    return this.choose(file, SET_ROOT, root, (_, name) =>
      this.memory.roots.set(file, typeof name === "string" ? name : undefined),
    );
  }

  /** Remembers a choice only if the server takes it, and otherwise tells the user why it has not. */
  private async choose(
    file: vscode.Uri,
    command: string,
    value: unknown,
    remember: (document: vscode.TextDocument, result: unknown) => Promise<void>,
  ): Promise<void> {
    const document = documentAt(file);
    if (!document) return;
    try {
      // Otherwise the old choice could reach the server after the new one.
      await this.restored(document);
      const client = this.runningClient();
      if (!client) throw new Error("The server is not running. Run “lastleaf: Restart Server”.");
      await remember(document, await execute(client, command, file, value));
      this.changed.fire();
    } catch (error) {
      showError(error);
    }
  }

  /**
   * How a document is read. The server only guesses until it has been sent the remembered reading, so
   * this waits for that, and asks again if the document has been reopened meanwhile.
   */
  async readingOf(
    document: vscode.TextDocument,
    range: Range = { start: START, end: START },
  ): Promise<Reading | null> {
    const restoration = this.restorations.get(document);
    await restoration;
    const client = this.runningClient();
    if (!client) return null;
    const { uri, version } = document;
    const [accepted, root] = [this.accepted.get(document), this.memory.roots.get(uri)];
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const reading = await client.sendRequest(READING, { textDocument, range });
    if (restoration !== this.restorations.get(document)) return this.readingOf(document, range);
    if (!reading || !isTree(document)) return reading;
    if (document.version === version) await this.memory.noteShown(document, reading.reading);
    if (reading.isChosen === false && accepted !== undefined) await this.forgetDropped(document, accepted);
    if (reading.pinnedRoot && root !== undefined) await this.renameRoot(document, root, reading.pinnedRoot);
    return reading;
  }

  /**
   * The server moves the pin when its vertex is renamed. A newer choice must stay, and so must the old
   * name while the user may still discard the edit.
   */
  private async renameRoot(
    { uri, isDirty }: vscode.TextDocument,
    oldName: string,
    newName: string,
  ): Promise<void> {
    const isLasting = !isDirty || isUntitled(uri);
    if (isLasting && newName !== oldName && this.memory.roots.get(uri) === oldName) {
      await this.memory.roots.set(uri, newName);
    }
  }

  /** The server drops a chosen layout when a pasted input has another. A newer choice must stay. */
  private async forgetDropped({ uri }: vscode.TextDocument, dropped: string): Promise<void> {
    if (dropped !== AUTO && this.memory.readings.get(uri) === dropped) {
      await this.memory.readings.set(uri, AUTO);
    }
  }

  /** Waits until the server has all that is remembered of a document. */
  async restored(document: vscode.TextDocument): Promise<void> {
    await this.restorations.get(document);
  }

  /** Sends what is remembered of a document, once `opening` has given that to the server. */
  restore(document: vscode.TextDocument, opening = Promise.resolve()): void {
    this.accepted.delete(document);
    const restoration = opening
      .then(() => this.sendRemembered(document))
      .catch((error: unknown) => {
        this.log.warn(messageOf(error));
      });
    this.restorations.set(document, restoration);
  }

  private async sendRemembered(document: vscode.TextDocument): Promise<void> {
    await this.memory.forgetNamesake(document);
    const client = this.runningClient();
    if (!client) return;
    this.restoring.fire(document);
    const { uri } = document;
    const chosen = this.memory.readings.get(uri) ?? AUTO;
    const shown = this.memory.lastShown(document);
    const remembered: [command: string, ...values: unknown[]][] = [
      // The server may not guess again what it did before.
      chosen === AUTO ? [RESUME_READING, shown?.reading, shown?.hasChanged] : [READ_AS, chosen],
      [SET_VIEW, this.memory.views.get(uri)],
      [SET_ROOT, this.memory.roots.get(uri)],
    ];
    const known = remembered.filter(([, value]) => value !== undefined);
    await Promise.all(known.map(([command, ...values]) => execute(client, command, uri, ...values)));
    this.accepted.set(document, chosen);
    if (known.length > 0) this.changed.fire();
  }
}
