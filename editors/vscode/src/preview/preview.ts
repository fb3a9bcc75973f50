import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient";
import { messageOf } from "../errors";
import { showError } from "../notifications";
import type { Overlays } from "../overlay/overlays";
import { toRange } from "../protocol";
import { Refresher } from "../refresher";
import type { Server } from "../server";
import { Follower } from "./follower";
import type { HistoryStep } from "./history";
import type { Keeper } from "./keeper";
import type { Content, FromPage, ToPage } from "./messages";
import { loadPage } from "./page";
import { Play } from "./play";

/** A panel that draws the tree at the cursor, and acts on what is clicked in it. */
export class Preview implements vscode.Disposable {
  readonly follower: Follower;
  private readonly play = new Play((editor) => {
    this.follower.follow(editor);
  });
  private shown: Content | undefined;
  private isDisposed = false;
  /** The picture may tell answers that are now hidden, so it is drawn again even under another tab. */
  private isOutdated = false;
  private readonly subscriptions: { dispose(): unknown }[];
  private readonly refresher = new Refresher(
    async () => {
      this.post(await this.draw());
      const { subject, isOpening } = this.follower;
      if (!isOpening) this.post({ kind: "bookmark", bookmark: subject?.bookmark });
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
    private readonly keeper: Keeper,
  ) {
    this.follower = new Follower(keeper, () => {
      const { subject } = this.follower;
      panel.title = subject ? `Preview ${subject.fileName}` : "Preview";
      this.refresher.request();
    });
    this.subscriptions = [
      this.follower,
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
    ];
    panel.iconPath = vscode.Uri.joinPath(extension, "media", "icon.svg");
    loadPage(panel.webview, extension);
  }

  async retrace(step: HistoryStep): Promise<void> {
    const { subject } = this.follower;
    if (!subject) return;
    if (await this.play.retrace(subject, step)) this.refresher.request();
    else this.post({ kind: "refusal", reason: `The preview has no edit of its own to ${step}.` });
  }

  dispose(): void {
    this.isDisposed = true;
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** Gives nothing if the page is to stay as it is. */
  private async draw(): Promise<Content | undefined> {
    const { subject, absence, isOpening } = this.follower;
    const { client, isStarting, choices } = this.server;
    if (this.isDisposed || isOpening || !(this.panel.visible || this.isOutdated)) return undefined;
    this.isOutdated = false;
    if (!subject) return notice(absence);
    const { document } = subject;
    if (this.keeper.isMissing) return notice(`${subject.fileName} has been deleted.`);
    if (!client) {
      return notice(
        isStarting ? "The server is starting…" : "The server is not running. Run “lastleaf: Restart Server”.",
      );
    }
    const reading = await choices.readingOf(document);
    if (this.overlays.isOnItsWay(document)) return undefined;
    const picture = await subject.draw(client);
    if (subject !== this.follower.subject || document.isClosed) return undefined;
    const file = document.uri.toString();
    if (!picture && reading?.question) return { kind: "question", question: reading.question, file };
    if (!picture?.items.length) return notice("Nothing to draw yet. Write an edge, such as “a - b”.");
    return {
      kind: "picture",
      picture,
      file,
      isUnfolded: subject.unfolded.length > 0,
      overlay: this.overlays.statusOf(document),
    };
  }

  private post(message: ToPage | undefined): void {
    if (!message || this.isDisposed) return;
    if (message.kind !== "refusal" && message.kind !== "bookmark") this.shown = message;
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
    const { shown } = this;
    const { subject } = this.follower;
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
        case "stepToDifference":
          if (shown.kind === "picture" && shown.picture.differences) {
            subject.stepToDifference(message.by, shown.picture.differences);
          }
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
          await this.overlays.clear(subject.document);
          break;
        case "ready":
          break;
        default:
          if (this.server.client) await this.play.edit(this.server.client, subject, message);
      }
    }
    this.refresher.request();
  }
}

function notice(text: string): Content {
  return { kind: "notice", text };
}
