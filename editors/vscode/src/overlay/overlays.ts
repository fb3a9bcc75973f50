import * as vscode from "vscode";
import { documentAt } from "../documents";
import { messageOf } from "../errors";
import { fileNameOf } from "../fileName";
import { isTree } from "../language";
import type { OverlayStatus } from "../preview/messages";
import { execute, SET_OVERLAY } from "../protocol";
import type { Memory } from "../readings/memory";
import { Refresher } from "../refresher";
import type { Server } from "../server";
import { watchFile } from "../watcher";
import { type OverlayFiles, type OverlayTexts, readFiles } from "./files";
import { pickFiles } from "./picker";

interface Overlay {
  files: OverlayFiles;
  watchers: vscode.Disposable;
  /** Why the server does not have the files' texts. */
  problem: string | null;
  /** The files have been read, and sent if they could be. */
  hasBeenTried: boolean;
}

/** Keeps the server supplied with the program's output that the user has chosen for each open tree. */
export class Overlays implements vscode.Disposable {
  /** A change of language closes a document and opens it again, as the same object. */
  private readonly overlays = new Map<vscode.TextDocument, Overlay>();
  /** The documents for which the server may have another overlay than it should. */
  private readonly stale = new Set<vscode.TextDocument>();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: vscode.Disposable[];
  /** One file is sent at a time, so an old text never overtakes a new one. */
  private readonly refresher = new Refresher(
    () => this.sendStale(),
    (error) => {
      this.server.log.warn(`The overlay was not sent: ${messageOf(error)}`);
    },
  );

  constructor(
    private readonly server: Server,
    private readonly memory: Memory,
  ) {
    this.subscriptions = [
      server.choices.onWillRestore((document) => {
        this.followMemory(document);
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (document.isClosed) this.drop(document);
      }),
    ];
  }

  dispose(): void {
    for (const document of this.overlays.keys()) this.drop(document);
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  statusOf(document: vscode.TextDocument): OverlayStatus | null {
    const overlay = this.overlays.get(document);
    if (!overlay) return null;
    const { files, problem } = overlay;
    const expected = files.expected ? fileNameOf(files.expected) : null;
    return { output: fileNameOf(files.output), expected, problem };
  }

  /** Whether a file is an output of some open tree. */
  uses(file: vscode.Uri): boolean {
    const outputs = [...this.overlays.values()].flatMap(({ files }) => [files.output, files.expected]);
    return outputs.some((output) => output?.toString() === file.toString());
  }

  /** Whether a picture that is drawn now would lack the document's overlay. `onDidChange` follows. */
  isOnItsWay(document: vscode.TextDocument): boolean {
    return this.overlays.get(document)?.hasBeenTried === false;
  }

  /** Asks the user for the files, and returns whether they were given. */
  async choose(document: vscode.TextDocument): Promise<boolean> {
    const files = await pickFiles(document.uri);
    // The preview may have opened the file again while the user chose.
    const open = documentAt(document.uri);
    if (!files || !open) return false;
    const remembered = { output: files.output.toString(), expected: files.expected?.toString() };
    await this.memory.overlays.set(open.uri, remembered);
    this.followMemory(open);
    return true;
  }

  async clear(document: vscode.TextDocument): Promise<void> {
    await this.memory.overlays.set(document.uri, undefined);
    this.followMemory(document);
  }

  /** Watches the files that are remembered for a document, in place of any others. */
  private followMemory(document: vscode.TextDocument): void {
    const remembered = this.memory.overlays.get(document.uri);
    if (!remembered && !this.overlays.has(document)) return;
    this.drop(document);
    this.markStale(document);
    if (!remembered || document.isClosed) return;
    const output = vscode.Uri.parse(remembered.output);
    const expected = remembered.expected === undefined ? undefined : vscode.Uri.parse(remembered.expected);
    const watchers = [output, expected ?? []].flat().map((file) =>
      watchFile(file, () => {
        this.markStale(document);
      }),
    );
    this.overlays.set(document, {
      files: { output, expected },
      watchers: vscode.Disposable.from(...watchers),
      problem: null,
      hasBeenTried: false,
    });
  }

  private drop(document: vscode.TextDocument): void {
    this.overlays.get(document)?.watchers.dispose();
    this.overlays.delete(document);
  }

  private markStale(document: vscode.TextDocument): void {
    this.stale.add(document);
    this.refresher.request();
  }

  private async sendStale(): Promise<void> {
    // The loop also visits the documents that are added while it runs.
    for (const document of this.stale) {
      this.stale.delete(document);
      await this.send(document);
      this.changed.fire();
    }
  }

  private async send(document: vscode.TextDocument): Promise<void> {
    const overlay = this.overlays.get(document);
    // If a file cannot be read, the server gets `null`, so that no old values stay on the picture.
    let texts: OverlayTexts | null = null;
    let problem: string | null = null;
    try {
      if (overlay) texts = await readFiles(overlay.files);
    } catch (error) {
      problem = messageOf(error);
    }
    try {
      const { client } = this.server;
      if (client && isTree(document)) await execute(client, SET_OVERLAY, document.uri, texts);
    } catch (error) {
      problem ??= `The server did not take the output: ${messageOf(error)}`;
    }
    if (!overlay) return;
    overlay.problem = problem;
    overlay.hasBeenTried = true;
  }
}
