import * as vscode from "vscode";
import { isFile } from "../documents";
import { fileNameOf, movedWith } from "../fileName";
import { isTree } from "../language";
import type { Keeper } from "./keeper";
import type { Bookmark } from "./messages";
import { Subject } from "./subject";

const NO_TREE = "Open a tree to see it here.";

/** Chooses the preview's subject: the tree that was last in the active editor, even once its tab is closed. */
export class Follower implements vscode.Disposable {
  subject: Subject | undefined;
  /** What to say while there is no subject. */
  absence = NO_TREE;
  /** A game keeps its place while the preview follows the user to other files. */
  private readonly subjects = new WeakMap<vscode.TextDocument, Subject>();
  /** The subject, even if it has been dropped. A renamed file is gone before its new name is known. */
  private last: Subject | undefined;
  /** The file that is being opened with no tab, to be the subject. */
  private opening: vscode.Uri | undefined;
  private readonly subscriptions: vscode.Disposable[];

  /** `onChange` is called when the subject, its place or its text may have changed. */
  constructor(
    private readonly keeper: Keeper,
    private readonly onChange: () => void,
  ) {
    this.subscriptions = [
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        this.follow(editor);
      }),
      // After a reload the panel can be back before any editor is.
      vscode.window.onDidChangeVisibleTextEditors((editors) => {
        if (!this.subject && !this.opening) this.follow(editors.find(({ document }) => isTree(document)));
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === vscode.window.activeTextEditor || textEditor.document === this.subject?.document) {
          this.follow(textEditor);
        }
      }),
      // Also fires when a document's language changes, to or from ours.
      vscode.workspace.onDidOpenTextDocument((document) => {
        const editor = vscode.window.activeTextEditor;
        if (document === this.subject?.document && !isTree(document)) {
          this.last = undefined;
          this.drop(NO_TREE);
        } else if (document === editor?.document) {
          this.follow(editor);
        }
      }),
      vscode.workspace.onDidChangeTextDocument((event) => {
        this.subjects.get(event.document)?.followEdit(event);
        if (event.document === this.subject?.document) onChange();
      }),
      vscode.workspace.onDidCloseTextDocument(async (document) => {
        const { subject } = this;
        // A renamed file's old document no longer counts once the new one is on its way.
        if (document !== subject?.document || !document.isClosed || this.opening) return;
        if (isFile(document.uri)) await this.open(document.uri, subject);
        else this.drop(NO_TREE);
      }),
      vscode.workspace.onDidRenameFiles(async ({ files }) => {
        for (const { oldUri, newUri } of files) {
          const { last } = this;
          const moved = last && movedWith(last.document.uri, oldUri, newUri);
          if (moved) await this.open(moved, last);
        }
      }),
      keeper.onDidChange(onChange),
    ];
  }

  /** The picture of before stays while this is true. */
  get isOpening(): boolean {
    return this.opening !== undefined;
  }

  dispose(): void {
    this.opening = undefined;
    vscode.Disposable.from(...this.subscriptions).dispose();
    this.keeper.show(undefined);
  }

  follow(editor: vscode.TextEditor | undefined): void {
    if (!editor || !isTree(editor.document)) return;
    const { document, selection } = editor;
    const subject = this.subjects.get(document) ?? new Subject(document, selection.active);
    subject.follow(editor);
    this.take(subject);
  }

  /** Goes back to what the preview showed before the window was reloaded. */
  async resume({ file, line, character }: Bookmark): Promise<void> {
    const uri = vscode.Uri.parse(file);
    if (isFile(uri)) await this.open(uri, new vscode.Position(line, character));
    else this.drop(NO_TREE);
  }

  /** Makes a file the subject, as the continuation of an earlier one or else at a position. */
  private async open(file: vscode.Uri, from: Subject | vscode.Position): Promise<void> {
    this.opening = file;
    const document = await this.keeper.open(file).catch(() => undefined);
    // The user has gone on to another tree.
    if (this.opening !== file) return;
    if (!document) {
      this.drop(`${fileNameOf(file)} has been deleted, or cannot be read. ${NO_TREE}`);
      return;
    }
    const subject = from instanceof Subject ? from : new Subject(document, from);
    subject.replaceDocument(document);
    this.take(subject);
  }

  private take(subject: Subject): void {
    this.subjects.set(subject.document, subject);
    this.subject = this.last = subject;
    this.opening = undefined;
    this.keeper.show(subject.document.uri);
    this.onChange();
  }

  private drop(absence: string): void {
    this.absence = absence;
    this.subject = this.opening = undefined;
    this.keeper.show(undefined);
    this.onChange();
  }
}
