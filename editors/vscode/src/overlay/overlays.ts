import * as vscode from "vscode";
import { messageOf } from "../errors";
import { fileNameOf } from "../fileName";
import { isTree } from "../language";
import type { OverlayStatus } from "../preview/messages";
import { execute, SET_OVERLAY } from "../protocol";
import { Refresher } from "../refresher";
import type { Server } from "../server";
import { type OverlayFiles, type OverlayTexts, readFiles } from "./files";
import { pickFiles } from "./picker";
import { watchFile } from "./watcher";

interface Overlay {
  files: OverlayFiles;
  watchers: vscode.Disposable;
  /** Why the server does not have the files' texts. */
  problem: string | null;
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

  constructor(private readonly server: Server) {
    this.subscriptions = [
      server.onDidOpen((document) => {
        if (this.overlays.has(document)) this.markStale(document);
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

  /** Asks the user for the files, and returns whether they were given. */
  async choose(document: vscode.TextDocument): Promise<boolean> {
    const files = await pickFiles(document.uri);
    if (!files || document.isClosed) return false;
    const watchers = [files.output, files.expected ?? []].flat().map((file) =>
      watchFile(file, () => {
        this.markStale(document);
      }),
    );
    this.drop(document);
    this.overlays.set(document, { files, watchers: vscode.Disposable.from(...watchers), problem: null });
    this.markStale(document);
    return true;
  }

  clear(document: vscode.TextDocument): void {
    this.drop(document);
    this.markStale(document);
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
    if (overlay) overlay.problem = problem;
  }
}
