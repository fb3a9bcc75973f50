import * as vscode from "vscode";
import type { BaseLanguageClient, TextEdit } from "vscode-languageclient";
import { hasTab } from "../documents";
import { MOVE, NEW_GAME, TAKE_BACK, toRange } from "../protocol";
import { openCopy } from "../readings/conversion";
import type { HistoryStep } from "./history";
import type { GameAction, Player } from "./messages";
import type { Subject } from "./subject";

/** Asks the server for the edits of a game, makes them, and undoes them. */
export class Play {
  /** The game in which the user last removed a leaf, and for whom. */
  private side: { subject: Subject; line: number; player: Player } | undefined;
  /** Edits take turns, since each is worked out on the text that the last has left. */
  private lastTurn: Promise<unknown> = Promise.resolve();
  private turns = 0;

  /** `follow` has the preview show an editor that has been opened without the focus. */
  constructor(private readonly follow: (editor: vscode.TextEditor) => void) {}

  /** An action is dropped while an edit is under way, because it was chosen on an older picture. */
  async edit(client: BaseLanguageClient, subject: Subject, action: GameAction): Promise<void> {
    if (this.turns > 0) return;
    await this.inTurn(async () => {
      const { document, history, position } = subject;
      const { version } = document;
      const change = await this.ask(client, subject, action);
      if (!change?.edit) return;
      // With auto-save, VS Code would write the edit to a closed file and never show it.
      if (!hasTab(document.uri)) {
        const selection = new vscode.Range(position, position);
        this.follow(await vscode.window.showTextDocument(document, { ...subject.besidePreview, selection }));
      }
      if (document.version !== version) return;
      await history.make(vscode.TextEdit.replace(toRange(change.edit.range), change.edit.newText), position);
      subject.showGame(change.line);
    });
  }

  /** Returns whether there was a step to take. A file that the user has closed has none. */
  retrace(subject: Subject, step: HistoryStep): Promise<boolean> {
    return this.inTurn(async () => {
      if (!hasTab(subject.document.uri)) return false;
      const position = await subject.history.retrace(step, subject.position);
      if (position) subject.moveTo(position);
      return position !== undefined;
    });
  }

  private async inTurn<T>(job: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(job, job);
    this.lastTurn = turn;
    this.turns += 1;
    try {
      return await turn;
    } finally {
      this.turns -= 1;
    }
  }

  /** Gives the edit, if there is one to make, and the line that its game will be on. */
  private async ask(
    client: BaseLanguageClient,
    subject: Subject,
    action: GameAction,
  ): Promise<{ edit: TextEdit | null; line: number } | null> {
    const at = subject.at(client);
    if (action.kind === "newGame") {
      const started = await client.sendRequest(NEW_GAME, { ...at, orCopy: true });
      if (!started) return null;
      if ("copy" in started) {
        this.follow(await openCopy(started, subject.besidePreview));
        return null;
      }
      subject.newGames.add(started.edit.newText.trim());
      return { edit: started.edit, line: started.end.line };
    }
    const { line, mover, latest } = action.game;
    // The picture may be older than the text, and must not then replace the moves that it lacks.
    const moves = latest ? undefined : action.game.moves;
    const params = { textDocument: at.textDocument, line, moves, reply: action.reply };
    if (action.kind === "takeBack") {
      const player = this.side?.subject === subject && this.side.line === line ? this.side.player : undefined;
      return { edit: await client.sendRequest(TAKE_BACK, { ...params, player }), line };
    }
    const edit = await client.sendRequest(MOVE, { ...params, vertex: action.vertex });
    if (action.vertex !== null) this.side = { subject, line, player: mover };
    return { edit, line };
  }
}
