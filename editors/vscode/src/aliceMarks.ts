import * as vscode from "vscode";
import { InlayHintRequest, type LanguageClient } from "vscode-languageclient/node";
import { messageOf } from "./errors";
import { isTree } from "./language";
import { type HintData, toRange } from "./protocol";
import { Refresher } from "./refresher";
import type { Server } from "./server";

/** Lines marked on each side of the view, so that scrolling finds them ready. */
const MARGIN = 50;

/**
 * Marks the vertices where Alice wins. It asks for each editor's hints itself, because VS Code's
 * own requests do not say which editor they are for.
 */
export class AliceMarks implements vscode.Disposable {
  private readonly mark = vscode.window.createTextEditorDecorationType({
    color: new vscode.ThemeColor("lastleaf.aliceForeground"),
    backgroundColor: new vscode.ThemeColor("lastleaf.aliceBackground"),
    outlineColor: new vscode.ThemeColor("lastleaf.aliceBorder"),
    outlineStyle: "solid",
    outlineWidth: "1px",
    borderRadius: "3px",
    fontWeight: "bold",
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private readonly refresher: Refresher;
  private readonly subscriptions: vscode.Disposable[];
  private hintsChanged: vscode.Disposable | undefined;

  constructor(private readonly server: Server) {
    this.refresher = new Refresher(
      () => this.refresh(),
      (error) => {
        server.log.warn(`Alice's vertices were not marked: ${messageOf(error)}`);
      },
    );
    const refreshIfTree = (document: vscode.TextDocument) => {
      if (isTree(document)) this.refresher.request();
    };
    this.subscriptions = [
      server.onDidChange(this.refresher.request),
      vscode.window.onDidChangeVisibleTextEditors(this.refresher.request),
      // Also fires when a document's language changes, to or from ours.
      vscode.workspace.onDidOpenTextDocument(this.refresher.request),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        refreshIfTree(document);
      }),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        refreshIfTree(textEditor.document);
      }),
    ];
  }

  dispose(): void {
    this.mark.dispose();
    this.hintsChanged?.dispose();
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async refresh(): Promise<void> {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const { version } = document;
      const client = isTree(document) ? this.server.client : undefined;
      if (client) this.followHintRefreshes(client, document);
      const names = client ? await alicesNames(client, editor) : [];
      if (document.version === version) editor.setDecorations(this.mark, names);
    }
  }

  /** The server asks for a refresh once it has taken in a new setting. */
  private followHintRefreshes(client: LanguageClient, document: vscode.TextDocument): void {
    this.hintsChanged?.dispose();
    const provider = client.getFeature(InlayHintRequest.method).getProvider(document);
    this.hintsChanged = provider?.onDidChangeInlayHints.event(this.refresher.request);
  }
}

async function alicesNames(client: LanguageClient, editor: vscode.TextEditor): Promise<vscode.Range[]> {
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document);
  const replies = await Promise.all(
    editor.visibleRanges.map(({ start, end }) => {
      const range = {
        start: { line: Math.max(0, start.line - MARGIN), character: 0 },
        end: { line: end.line + MARGIN, character: 0 },
      };
      return client.sendRequest(InlayHintRequest.type, { textDocument, range });
    }),
  );
  const names = replies
    .flatMap((hints) => hints ?? [])
    .flatMap(({ data }) => (data as HintData | undefined)?.alice ?? []);
  // Folds split the view into ranges whose margins overlap, and translucent marks would add up.
  return [...new Map(names.map((name) => [JSON.stringify(name), toRange(name)])).values()];
}
