import * as vscode from "vscode";
import type { BaseLanguageClient, TextDocumentPositionParams } from "vscode-languageclient";
import { tabsOf } from "../documents";
import { fileNameOf, folderOf, withoutExtension } from "../fileName";
import { DRAW, toRange } from "../protocol";
import { History } from "./history";
import type { Bookmark, Differences, Picture } from "./messages";

/** The document that the preview shows, and the place in it. It outlives a hidden or closed editor. */
export class Subject {
  history: History;
  unfolded: string[] = [];
  /** The line that the preview has written for each new game, with no white space around it. */
  readonly newGames = new Set<string>();
  /** How many of a game's moves to show. A step sets it, and the cursor or an edit clears it. */
  moves: number | undefined;
  /**
   * The difference that the user has stepped to, until the cursor moves. Its place keeps its test in
   * view when the program is run again and no longer has any.
   */
  private difference: { number: number; position: vscode.Position | undefined } | undefined;
  private editor: vscode.TextEditor | undefined;
  /** The game has gone on while its editor was hidden, so that still has the old cursor. */
  private isCursorBehind = false;

  constructor(
    public document: vscode.TextDocument,
    public position: vscode.Position,
  ) {
    this.history = new History(document);
  }

  get fileName(): string {
    return fileNameOf(this.document.uri);
  }

  private get visibleEditor(): vscode.TextEditor | undefined {
    return vscode.window.visibleTextEditors.find((editor) => editor === this.editor);
  }

  private get shownPosition(): vscode.Position {
    return this.difference?.position ?? this.position;
  }

  /** Where to show the text so that it does not cover the preview, which keeps the focus. */
  get besidePreview(): vscode.TextDocumentShowOptions {
    const group = tabsOf(this.document.uri)[0]?.group ?? vscode.window.tabGroups.all.find(showsNoWebview);
    const viewColumn = (this.visibleEditor ?? group)?.viewColumn ?? vscode.ViewColumn.Beside;
    return { viewColumn, preserveFocus: true };
  }

  get bookmark(): Bookmark {
    const { line, character } = this.shownPosition;
    return { file: this.document.uri.toString(), line, character };
  }

  /** The file has been closed and opened again, or renamed. */
  replaceDocument(document: vscode.TextDocument): void {
    if (document === this.document) return;
    this.document = document;
    this.history = new History(document);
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
      this.difference = undefined;
    }
    this.position = cursor;
  }

  /** The cursor goes into the `@play`, since the line's end would scroll the tree's names out of sight. */
  showGame(line: number): void {
    // An editor that comes back starts at the file's first place, which must not pass for this one.
    this.moveTo(new vscode.Position(line, this.document.lineAt(line).firstNonWhitespaceCharacterIndex + 1));
  }

  moveTo(position: vscode.Position): void {
    this.position = position;
    this.difference = undefined;
    this.isCursorBehind = !this.visibleEditor;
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
    if (!this.editor) return;
    this.editor.selection = new vscode.Selection(this.position, this.position);
    this.editor.revealRange(this.editor.selection);
  }

  /** The picture may be some steps behind, so it counts only for the first. */
  stepToDifference(by: 1 | -1, { count, current, next }: Differences): void {
    let number: number;
    if (this.difference) number = Math.min(this.difference.number, count - 1) + by;
    else if (by > 0) number = next;
    else number = (current ?? next) - 1;
    this.difference = { number: (number + count) % count, position: this.difference?.position };
  }

  /** The place that the preview shows. */
  at(client: BaseLanguageClient): TextDocumentPositionParams {
    return client.code2ProtocolConverter.asTextDocumentPositionParams(this.document, this.shownPosition);
  }

  async draw(client: BaseLanguageClient): Promise<Picture | null> {
    const { unfolded, moves, difference } = this;
    const wishes = { unfolded, moves, difference: difference?.number };
    const picture = await client.sendRequest(DRAW, {
      ...this.at(client),
      ...wishes,
      format: "svg",
      playOn: true,
    });
    const marked = picture?.items.find((item) => item.marked);
    if (difference && marked && picture?.differences) difference.position = toRange(marked.range).start;
    return picture;
  }

  async jump({ start }: vscode.Range): Promise<void> {
    this.isCursorBehind = false;
    this.difference = undefined;
    const options = {
      ...this.besidePreview,
      preserveFocus: false,
      selection: new vscode.Range(start, start),
    };
    this.follow(await vscode.window.showTextDocument(this.document, options));
  }

  async save({ content }: Picture): Promise<void> {
    const folder = folderOf(this.document.uri);
    const defaultUri = folder && vscode.Uri.joinPath(folder, `${withoutExtension(this.fileName)}.svg`);
    const target = await vscode.window.showSaveDialog({ defaultUri, filters: { SVG: ["svg"] } });
    if (target) await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(content));
  }
}

function showsNoWebview({ activeTab }: vscode.TabGroup): boolean {
  return !(activeTab?.input instanceof vscode.TabInputWebview);
}
