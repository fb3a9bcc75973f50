import * as vscode from "vscode";
import type { BaseLanguageClient, TextEdit } from "vscode-languageclient";
import { CONVERT, execute, MOVE, NEW_GAME, TAKE_BACK, toRange } from "../protocol";
import type { Choices } from "../readings/choices";
import type { GameAction, Player } from "./messages";
import type { Subject } from "./subject";

/** Asks the server for the edits of a game, and makes them. */
export class Play {
  /** The game in which the user last removed a leaf, and for whom. */
  private side: { subject: Subject; line: number; player: Player } | undefined;

  constructor(private readonly choices: Choices) {}

  async edit(client: BaseLanguageClient, subject: Subject, action: GameAction): Promise<void> {
    const { document, fileName } = subject;
    const { version } = document;
    const change = await this.ask(client, subject, action);
    if (!change?.edit || document.version !== version) return;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(document.uri, toRange(change.edit.range), change.edit.newText);
    if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`${fileName} could not be edited.`);
    subject.showGame(change.line);
  }

  /** Gives the edit, if there is one to make, and the line that its game will be on. */
  private async ask(
    client: BaseLanguageClient,
    subject: Subject,
    action: GameAction,
  ): Promise<{ edit: TextEdit | null; line: number } | null> {
    const at = client.code2ProtocolConverter.asTextDocumentPositionParams(subject.document, subject.position);
    if (action.kind === "newGame") {
      const status = await this.choices.readingOf(subject.document);
      if (status && status.reading !== "tree") {
        // Only a `.tree` file can hold a game, so the server opens a copy with one.
        await execute(client, CONVERT, subject.document.uri, status.reading, at.position);
        return null;
      }
      const started = await client.sendRequest(NEW_GAME, at);
      if (started) subject.newGames.add(started.edit.newText.trim());
      return started && { edit: started.edit, line: started.end.line };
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
