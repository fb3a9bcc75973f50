import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient";
import { messageOf } from "../errors";
import { isTree } from "../language";
import { showError } from "../notifications";
import type { Overlays } from "../overlay/overlays";
import { toRange } from "../protocol";
import { Refresher } from "../refresher";
import type { Server } from "../server";
import type { Content, FromPage, GameAction, ToPage } from "./messages";
import { History, type HistoryStep } from "./history";
import { loadPage } from "./page";
import { Play } from "./play";
import { Subject } from "./subject";

/** A panel that draws the tree at the cursor, and acts on what is clicked in it. */
export class Preview implements vscode.Disposable {
  private subject: Subject | undefined;
  /** A game keeps its place while the preview follows the user to other files. */
  private readonly subjects = new WeakMap<vscode.TextDocument, Subject>();
  private readonly play: Play;
  private readonly history: History;
  private shown: Content | undefined;
  private isDisposed = false;
  private isEditing = false;
  /** The picture may tell answers that are now hidden, so it is drawn again even under another tab. */
  private isOutdated = false;
  private readonly subscriptions: vscode.Disposable[];
  private readonly refresher = new Refresher(
    async () => {
      this.post(await this.draw());
    },
    (error) => {
      this.post(notice(`The tree could not be drawn: ${messageOf(error)}`));
    },
  );

  constructor(
    readonly panel: vscode.WebviewPanel,
    extension: vscode.Uri,
    private readonly server: Server,
    private readonly overlays: Overlays,
  ) {
    this.play = new Play(server.choices);
    this.history = new History(panel);
    const redrawIfShown = (document: vscode.TextDocument) => {
      if (document === this.subject?.document) this.refresher.request();
    };
    this.subscriptions = [
      server.onDidChange(() => {
        this.isOutdated = true;
        this.refresher.request();
      }),
      overlays.onDidChange(this.refresher.request),
      panel.onDidChangeViewState(this.refresher.request),
      panel.webview.onDidReceiveMessage((message: FromPage) =>
        this.act(message).catch((error: unknown) => {
          this.report(error);
        }),
      ),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        this.follow(editor);
      }),
      // After a reload the panel can be back before any editor is.
      vscode.window.onDidChangeVisibleTextEditors((editors) => {
        if (!this.subject) this.follow(editors.find(({ document }) => isTree(document)));
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === vscode.window.activeTextEditor || textEditor.document === this.subject?.document) {
          this.follow(textEditor);
        }
      }),
      // Also fires when a document's language becomes ours.
      vscode.workspace.onDidOpenTextDocument((document) => {
        const editor = vscode.window.activeTextEditor;
        if (document === editor?.document) this.follow(editor);
      }),
      vscode.workspace.onDidChangeTextDocument((event) => {
        this.subjects.get(event.document)?.followEdit(event);
        redrawIfShown(event.document);
      }),
      vscode.workspace.onDidCloseTextDocument(redrawIfShown),
    ];
    panel.iconPath = vscode.Uri.joinPath(extension, "media", "icon.svg");
    loadPage(panel.webview, extension);
  }

  get document(): vscode.TextDocument | undefined {
    return this.subject?.document;
  }

  follow(editor: vscode.TextEditor | undefined): void {
    if (!editor || !isTree(editor.document)) return;
    const subject = this.subjects.get(editor.document) ?? new Subject(editor);
    this.subjects.set(editor.document, subject);
    subject.follow(editor);
    if (subject !== this.subject) this.panel.title = `Preview ${subject.fileName}`;
    this.subject = subject;
    this.refresher.request();
  }

  async retrace(step: HistoryStep): Promise<void> {
    if (this.subject) await this.history.take(step, this.subject);
  }

  dispose(): void {
    this.isDisposed = true;
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async draw(): Promise<Content | undefined> {
    const { subject } = this;
    const { client, isStarting } = this.server;
    if (this.isDisposed || !(this.panel.visible || this.isOutdated)) return undefined;
    this.isOutdated = false;
    if (!subject || !isTree(subject.document)) return notice("Open a tree to see it here.");
    if (!client) {
      return notice(
        isStarting ? "The server is starting…" : "The server is not running. Run “lastleaf: Restart Server”.",
      );
    }
    await this.server.choices.restored(subject.document);
    const picture = await subject.draw(client);
    const question = picture ? null : (await this.server.choices.readingOf(subject.document))?.question;
    if (subject !== this.subject) return undefined;
    const file = subject.document.uri.toString();
    if (question) return { kind: "question", question, file };
    if (!picture?.items.length) return notice("Nothing to draw yet. Write an edge, such as “a - b”.");
    return {
      kind: "picture",
      picture,
      file,
      isUnfolded: subject.unfolded.length > 0,
      overlay: this.overlays.statusOf(subject.document),
    };
  }

  private post(message: ToPage | undefined): void {
    if (!message || this.isDisposed) return;
    if (message.kind !== "refusal" && message.kind !== "focus") this.shown = message;
    void this.panel.webview.postMessage(message);
  }

  /** The server's refusal of a move is part of the game, and anything else is a fault. */
  private report(error: unknown): void {
    if (error instanceof ResponseError && error.code === LSPErrorCodes.RequestFailed) {
      this.post({ kind: "refusal", reason: error.message });
    } else {
      showError(error);
    }
  }

  private async act(message: FromPage): Promise<void> {
    const { subject, shown } = this;
    if (subject && shown && shown.kind !== "notice" && shown.file === subject.document.uri.toString()) {
      switch (message.kind) {
        case "readAs":
          await this.server.choices.readAs(subject.document.uri, message.reading);
          break;
        case "jump":
          await subject.jump(toRange(message.range));
          break;
        case "unfold":
          subject.unfolded.push(message.name);
          break;
        case "fold":
          subject.unfolded = [];
          break;
        case "step":
          subject.moves = message.moves;
          break;
        case "save":
          if (shown.kind === "picture") await subject.save(shown.picture);
          break;
        case "switchView":
          await this.server.choices.switchView(subject.document);
          break;
        case "setRoot":
          await this.server.choices.setRoot(subject.document.uri, message.name);
          break;
        case "chooseOverlay":
          await this.overlays.choose(subject.document);
          break;
        case "clearOverlay":
          this.overlays.clear(subject.document);
          break;
        case "ready":
          break;
        default:
          await this.editAlone(subject, message);
      }
    }
    this.refresher.request();
  }

  /** A second edit would be worked out on text that the first is about to change. */
  private async editAlone(subject: Subject, action: GameAction): Promise<void> {
    const { client } = this.server;
    if (!client || this.isEditing) return;
    this.isEditing = true;
    try {
      await this.play.edit(client, subject, action);
    } finally {
      this.isEditing = false;
    }
  }
}

function notice(text: string): Content {
  return { kind: "notice", text };
}
