import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { fileNameOf, folderOf, withoutExtension } from "../fileName";
import { DRAW } from "../protocol";
import type { Picture } from "./messages";

/** The document that the preview shows, and the place in it. It outlives a hidden editor. */
export class Subject {
  readonly document: vscode.TextDocument;
  unfolded: string[] = [];
  /** The line that the preview has written for each new game, with no white space around it. */
  readonly newGames = new Set<string>();
  position: vscode.Position;
  /** How many of a game's moves to show. A step sets it, and the cursor or an edit clears it. */
  moves: number | undefined;
  /** The game has gone on while its editor was hidden, so that still has the old cursor. */
  private isCursorBehind = false;

  constructor(private editor: vscode.TextEditor) {
    this.document = editor.document;
    this.position = editor.selection.active;
  }

  get fileName(): string {
    return fileNameOf(this.document.uri);
  }

  follow(editor: vscode.TextEditor): void {
    this.editor = editor;
    const cursor = editor.selection.active;
    if (cursor.isEqual(this.document.validatePosition(this.position))) {
      this.isCursorBehind = false;
    } else if (this.isCursorBehind) {
      this.moveCursor();
      return;
    } else {
      this.moves = undefined;
    }
    this.position = cursor;
  }

  /** The cursor goes into the `@play`, since the line's end would scroll the tree's names out of sight. */
  showGame(line: number): void {
    // An editor that comes back starts at the file's first place, which must not pass for this one.
    this.position = new vscode.Position(
      line,
      this.document.lineAt(line).firstNonWhitespaceCharacterIndex + 1,
    );
    this.isCursorBehind = !vscode.window.visibleTextEditors.includes(this.editor);
    if (!this.isCursorBehind) this.moveCursor();
  }

  followEdit({ contentChanges: [change], reason }: vscode.TextDocumentChangeEvent): void {
    if (!change) return;
    this.moves = undefined;
    // A redo puts the cursor where it was just after the edit, before the preview moved it.
    if (reason === vscode.TextDocumentChangeReason.Redo && this.newGames.has(change.text.trim())) {
      this.showGame(this.document.positionAt(change.rangeOffset + change.text.length).line);
    }
  }

  private moveCursor(): void {
    this.editor.selection = new vscode.Selection(this.position, this.position);
    this.editor.revealRange(this.editor.selection);
  }

  draw(client: BaseLanguageClient): Promise<Picture | null> {
    const at = client.code2ProtocolConverter.asTextDocumentPositionParams(this.document, this.position);
    const { unfolded, moves } = this;
    return client.sendRequest(DRAW, { ...at, format: "svg", unfolded, moves, playOn: true });
  }

  async jump(name: vscode.Range): Promise<void> {
    this.isCursorBehind = false;
    await this.focus(new vscode.Range(name.start, name.start));
  }

  async focus(selection?: vscode.Range): Promise<void> {
    const { viewColumn } = this.editor;
    this.follow(await vscode.window.showTextDocument(this.document, { viewColumn, selection }));
  }

  async save({ content }: Picture): Promise<void> {
    const folder = folderOf(this.document.uri);
    const defaultUri = folder && vscode.Uri.joinPath(folder, `${withoutExtension(this.fileName)}.svg`);
    const target = await vscode.window.showSaveDialog({ defaultUri, filters: { SVG: ["svg"] } });
    if (target) await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(content));
  }
}
