import * as vscode from "vscode";
import { messageOf } from "../errors";
import { isTree } from "../language";
import { READING, type Reading, toRange } from "../protocol";
import { Refresher } from "../refresher";
import type { Server } from "../server";
import { followViews, rangesAround } from "../views";

/** This puts the item just left of the language's name. */
const STATUS_PRIORITY = 100.15;

/** Shows the active file's reading in the status bar, and dims the lines that a reading ignores. */
export class ReadingDisplay implements vscode.Disposable {
  private readonly dimmed = vscode.window.createTextEditorDecorationType({ opacity: "0.45" });
  private readonly status = vscode.window.createStatusBarItem(
    "reading",
    vscode.StatusBarAlignment.Right,
    STATUS_PRIORITY,
  );
  private readonly subscriptions: { dispose(): unknown }[];

  constructor(private readonly server: Server) {
    this.status.name = "lastleaf Reading";
    this.status.command = "lastleaf.changeReading";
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
    }
    if (active) {
      this.status.text = `$(list-tree) ${active.reading}`;
      this.status.tooltip = [`${active.title}. Click to change.`, ...active.notes].join("\n");
      this.status.show();
    } else {
      this.status.hide();
    }
  }

  private async ask(editor: vscode.TextEditor): Promise<Reading[]> {
    const { client } = this.server;
    if (!client || !isTree(editor.document)) return [];
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document);
    const replies = await Promise.all(
      rangesAround(editor).map((range) => client.sendRequest(READING, { textDocument, range })),
    );
    return replies.filter((reply) => reply !== null);
  }
}
