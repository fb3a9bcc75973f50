// What the server adds to LSP.

import * as vscode from "vscode";
import {
  type BaseLanguageClient,
  ExecuteCommandRequest,
  type Position,
  type Range,
  RequestType,
  type TextDocumentIdentifier,
  type TextEdit,
} from "vscode-languageclient";
import type { Picture, Player, Question, View } from "./preview/messages";

export const DRAW = new RequestType<
  {
    textDocument: TextDocumentIdentifier;
    position: Position;
    format: "svg";
    unfolded: string[];
    moves: number | undefined;
    playOn: true;
    difference: number | undefined;
  },
  Picture | null,
  void
>("lastleaf/draw");

interface GameParams {
  textDocument: TextDocumentIdentifier;
  line: number;
  moves: number | undefined;
  reply: boolean;
}

export const MOVE = new RequestType<GameParams & { vertex: string | null }, TextEdit | null, void>(
  "lastleaf/move",
);

export const TAKE_BACK = new RequestType<GameParams & { player: Player | undefined }, TextEdit | null, void>(
  "lastleaf/takeBack",
);

/** The text of a `.tree` file, and the end of the new game's line in it. */
export interface GameCopy {
  copy: string;
  end: Position;
}

export const NEW_GAME = new RequestType<
  { textDocument: TextDocumentIdentifier; position: Position; orCopy: true },
  { edit: TextEdit; end: Position } | GameCopy | null,
  void
>("lastleaf/newGame");

export interface Reading {
  reading: string;
  title: string;
  notes: string[];
  ignored: Range[];
  // `lastleaf.server.path` can name a release that gives none of the following.
  /** The reading has been chosen, and is no guess. */
  isChosen?: boolean;
  view?: View;
  pinnedRoot?: string | null;
  question?: Question | null;
}

export const READING = new RequestType<
  { textDocument: TextDocumentIdentifier; range: Range },
  Reading | null,
  void
>("lastleaf/reading");

export const READINGS = new RequestType<
  { textDocument: TextDocumentIdentifier },
  { reading: string; title: string; fits: boolean; current: boolean }[] | null,
  void
>("lastleaf/readings");

export const READ_AS = "lastleaf.readAs";
export const RESUME_READING = "lastleaf.resumeReading";
export const CONVERT = "lastleaf.convert";
export const CHOOSE_READING = "lastleaf.chooseReading";
export const SET_VIEW = "lastleaf.setView";
export const SET_ROOT = "lastleaf.setRoot";
export const SET_OVERLAY = "lastleaf.setOverlay";

/** Runs one of the server's commands that take a file and some values. */
export function execute(
  client: BaseLanguageClient,
  command: string,
  file: vscode.Uri,
  ...values: unknown[]
): Promise<unknown> {
  const uri = client.code2ProtocolConverter.asUri(file);
  return client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [uri, ...values] });
}

export interface HintData {
  /** The vertex's name, if Alice wins at it. */
  alice?: Range;
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
