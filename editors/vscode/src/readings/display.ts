import * as vscode from "vscode";
import { messageOf } from "../errors";
import { isTree, languageFor } from "../language";
import { type Reading, toRange } from "../protocol";
import { Refresher } from "../refresher";
import type { Server } from "../server";
import { followViews, rangesAround } from "../views";
import { Status } from "./status";

/**
 * Shows the active file's reading in the status bar, dims the lines that a reading ignores, and gives
 * each file the language that suits its reading.
 */
export class ReadingDisplay implements vscode.Disposable {
  private readonly dimmed = vscode.window.createTextEditorDecorationType({ opacity: "0.45" });
  private readonly status = new Status();
  private readonly subscriptions: { dispose(): unknown }[];

  constructor(private readonly server: Server) {
    const refresher = new Refresher(
      () => this.refresh(),
      (error) => {
        server.log.warn(`The reading was not shown: ${messageOf(error)}`);
      },
    );
    this.subscriptions = [
      this.dimmed,
      this.status,
      followViews(server, refresher.request),
      vscode.window.onDidChangeActiveTextEditor(refresher.request),
      // Asking has the saved text's reading and root remembered, even if it is in no editor.
      vscode.workspace.onDidSaveTextDocument(async (document) => {
        if (isTree(document)) await server.choices.readingOf(document);
      }),
    ];
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async refresh(): Promise<void> {
    let active: Reading | undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      const { version } = editor.document;
      const replies = await this.ask(editor);
      const ignored = replies.flatMap((reply) => reply.ignored).map(toRange);
      if (editor.document.version === version) editor.setDecorations(this.dimmed, ignored);
      if (editor === vscode.window.activeTextEditor) active = replies[0];
      if (replies[0]) await this.follow(editor.document, replies[0].reading);
    }
    await this.status.show(active);
  }

  private async follow(document: vscode.TextDocument, reading: string): Promise<void> {
    const language = languageFor(reading);
    if (isTree(document) && document.languageId !== language) {
      await vscode.languages.setTextDocumentLanguage(document, language);
    }
  }

  private async ask(editor: vscode.TextEditor): Promise<Reading[]> {
    if (!isTree(editor.document)) return [];
    const replies = await Promise.all(
      rangesAround(editor).map((range) => this.server.choices.readingOf(editor.document, range)),
    );
    return replies.filter((reply) => reply !== null);
  }
}
