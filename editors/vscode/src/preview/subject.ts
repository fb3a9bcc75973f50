import * as path from "node:path";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { DRAW, MOVE, toRange } from "../protocol";
import type { Picture } from "./messages";

/** The document that the preview shows, and the place in it. It outlives a hidden editor. */
export class Subject {
  readonly document: vscode.TextDocument;
  unfolded: string[] = [];
  private position: vscode.Position;

  constructor(private editor: vscode.TextEditor) {
    this.document = editor.document;
    this.position = editor.selection.active;
  }

  get fileName(): string {
    return path.posix.basename(this.document.uri.path);
  }

  follow(editor: vscode.TextEditor): void {
    this.editor = editor;
    this.position = editor.selection.active;
  }

  draw(client: LanguageClient): Promise<Picture | null> {
    const at = client.code2ProtocolConverter.asTextDocumentPositionParams(this.document, this.position);
    return client.sendRequest(DRAW, { ...at, format: "svg", unfolded: this.unfolded });
  }

  async jump(name: vscode.Range): Promise<void> {
    const selection = new vscode.Range(name.start, name.start);
    this.follow(
      await vscode.window.showTextDocument(this.document, { viewColumn: this.editor.viewColumn, selection }),
    );
  }

  async move(client: LanguageClient, line: number, vertex: string | null, reply: boolean): Promise<void> {
    const { document } = this;
    const { version } = document;
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const append = await client.sendRequest(MOVE, { textDocument, line, vertex, reply });
    if (!append || document.version !== version) return;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(document.uri, toRange(append.range), append.newText);
    if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`${this.fileName} could not be edited.`);

    this.position = document.lineAt(line).range.end;
    if (vscode.window.visibleTextEditors.includes(this.editor)) {
      this.editor.selection = new vscode.Selection(this.position, this.position);
      this.editor.revealRange(this.editor.selection);
    }
  }

  async save({ content }: Picture): Promise<void> {
    const { uri, isUntitled } = this.document;
    const folder = isUntitled ? vscode.workspace.workspaceFolders?.[0]?.uri : vscode.Uri.joinPath(uri, "..");
    const defaultUri = folder && vscode.Uri.joinPath(folder, `${path.posix.parse(this.fileName).name}.svg`);
    const target = await vscode.window.showSaveDialog({ defaultUri, filters: { SVG: ["svg"] } });
    if (target) await vscode.workspace.fs.writeFile(target, Buffer.from(content));
  }
}
