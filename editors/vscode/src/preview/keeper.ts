import * as vscode from "vscode";
import { hasTab, isFile } from "../documents";
import { isTree, LANGUAGE } from "../language";
import type { Memory } from "../readings/memory";
import { watchFile } from "../watcher";

const PLAIN_TEXT = "plaintext";

interface Kept {
  /** The language that the document has by its name. */
  ownLanguage: string;
  /** It had a tab, or was in the preview, when it was last checked. */
  wasInView: boolean;
}

/**
 * Keeps the preview's file open without a tab, and current with the disk. VS Code closes such a document
 * by itself after some minutes, and an extension cannot close it sooner.
 */
export class Keeper implements vscode.Disposable {
  private readonly kept = new Map<vscode.TextDocument, Kept>();
  /** The preview's file. Outside the workspace, VS Code reads a hidden one again only if it is watched. */
  private shown: { file: vscode.Uri; watcher: vscode.Disposable } | undefined;
  private readonly deleted = new vscode.EventEmitter<vscode.TextDocument>();
  /** A document that is kept has lost its file. */
  readonly onDidDelete = this.deleted.event;
  private readonly subscriptions = [
    vscode.workspace.onDidCloseTextDocument((document) => {
      if (document.isClosed) this.kept.delete(document);
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
      if (opened.length + closed.length > 0) this.checkAll();
    }),
  ];

  constructor(private readonly memory: Memory) {}

  dispose(): void {
    this.shown?.watcher.dispose();
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** Opens a tree's file with no tab. */
  async open(file: vscode.Uri): Promise<vscode.TextDocument> {
    const document = await vscode.workspace.openTextDocument(file);
    if (!this.kept.has(document))
      this.kept.set(document, { ownLanguage: document.languageId, wasInView: true });
    if (!isTree(document)) await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
    return document;
  }

  /** The preview now shows this file, or none. */
  show(file: vscode.Uri | undefined): void {
    if (file?.toString() === this.shown?.file.toString()) return;
    this.shown?.watcher.dispose();
    this.shown = undefined;
    if (file && isFile(file)) {
      const watcher = watchFile(file, () => {
        this.checkAll();
      });
      this.shown = { file, watcher };
    }
    this.checkAll();
  }

  private checkAll(): void {
    for (const [document, kept] of this.kept) void this.check(document, kept);
  }

  /** A document that outlives its file must not pass its choices to a new file of that name. */
  private async check(document: vscode.TextDocument, kept: Kept): Promise<void> {
    const { uri } = document;
    const isInView = hasTab(uri) || uri.toString() === this.shown?.file.toString();
    const hasStayedInView = kept.wasInView && isInView;
    kept.wasInView = isInView;
    if (hasStayedInView) {
      // A file that takes this one's place is its next version, and a tab outlives even a deletion.
      if ((await this.memory.noteFile(uri)) || hasTab(uri)) return;
    } else if (!(await this.memory.isReplaced(uri))) {
      return;
    }
    if (!isTree(document)) return;
    this.deleted.fire(document);
    // Leaving our language ends all choices, both here and in the server.
    await vscode.languages.setTextDocumentLanguage(document, PLAIN_TEXT);
    await vscode.languages.setTextDocumentLanguage(document, kept.ownLanguage);
  }
}
