import * as vscode from "vscode";
import { InlayHintRequest, type BaseLanguageClient } from "vscode-languageclient";
import { messageOf } from "./errors";
import { isTree } from "./language";
import { type HintData, toRange } from "./protocol";
import { Refresher } from "./refresher";
import type { Server } from "./server";
import { followViews, rangesAround } from "./views";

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
  private readonly subscription: vscode.Disposable;

  constructor(private readonly server: Server) {
    const refresher = new Refresher(
      () => this.refresh(),
      (error) => {
        server.log.warn(`Alice's vertices were not marked: ${messageOf(error)}`);
      },
    );
    this.subscription = followViews(server, refresher.request);
  }

  dispose(): void {
    this.mark.dispose();
    this.subscription.dispose();
  }

  private async refresh(): Promise<void> {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const { version } = document;
      const client = isTree(document) ? this.server.client : undefined;
      const names = client ? await alicesNames(client, editor) : [];
      if (document.version === version) editor.setDecorations(this.mark, names);
    }
  }
}

async function alicesNames(client: BaseLanguageClient, editor: vscode.TextEditor): Promise<vscode.Range[]> {
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document);
  const replies = await Promise.all(
    rangesAround(editor).map((range) => client.sendRequest(InlayHintRequest.type, { textDocument, range })),
  );
  const names = replies
    .flatMap((hints) => hints ?? [])
    .flatMap(({ data }) => (data as HintData | undefined)?.alice ?? []);
  // Folds split the view into ranges whose margins overlap, and translucent marks would add up.
  return [...new Map(names.map((name) => [JSON.stringify(name), toRange(name)])).values()];
}
