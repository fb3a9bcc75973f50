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

interface Shown {
  file: vscode.Uri;
  /** Outside the workspace, VS Code reads a hidden document again only if its file is watched. */
  watcher: vscode.Disposable;
  isMissing: boolean;
}

/**
 * Keeps the preview's file open without a tab, and current with the disk. VS Code closes such a document
 * by itself after some minutes, and an extension cannot close it sooner.
 */
export class Keeper implements vscode.Disposable {
  private readonly kept = new Map<vscode.TextDocument, Kept>();
  private shown: Shown | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  /** `isMissing` may have changed. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions = [
    vscode.workspace.onDidCloseTextDocument((document) => {
      if (document.isClosed) this.kept.delete(document);
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
      if (opened.length + closed.length > 0) this.followViews();
    }),
  ];

  constructor(private readonly memory: Memory) {}

  /** The preview's file is gone for now, and no tab has its text either. */
  get isMissing(): boolean {
    return this.shown?.isMissing === true && !hasTab(this.shown.file);
  }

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
      const shown: Shown = {
        file,
        isMissing: false,
        watcher: watchFile(file, () => void this.followDisk(shown)),
      };
      this.shown = shown;
    }
    this.followViews();
  }

  /** While the user looks at a file, one that takes its place is its next version. */
  private async followDisk(shown: Shown): Promise<void> {
    const exists = await this.memory.noteFile(shown.file);
    shown.isMissing = !exists;
    this.changed.fire();
  }

  /** To the user, a kept document is closed when it leaves the view, and opened when it comes back. */
  private followViews(): void {
    for (const [document, kept] of this.kept) {
      const isInView = hasTab(document.uri) || document.uri.toString() === this.shown?.file.toString();
      if (isInView !== kept.wasInView) void this.forgetIfReplaced(document, kept.ownLanguage);
      kept.wasInView = isInView;
    }
    this.changed.fire();
  }

  /** A document that outlives its file must not pass its choices to a new file of that name. */
  private async forgetIfReplaced(document: vscode.TextDocument, ownLanguage: string): Promise<void> {
    if (!(await this.memory.isReplaced(document.uri)) || !isTree(document)) return;
    // Leaving our language ends all choices, both here and in the server. A `.tree` file then comes back to it.
    await vscode.languages.setTextDocumentLanguage(document, PLAIN_TEXT);
    await vscode.languages.setTextDocumentLanguage(document, ownLanguage);
  }
}
