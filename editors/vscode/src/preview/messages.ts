// What the extension and the preview's page say to each other.

import type { Range } from "vscode-languageclient";

export const PLAYERS = { alice: "Alice", bob: "Bob" } as const;
export type Player = keyof typeof PLAYERS;
export type View = "game" | "structure";

export interface Item {
  /** A stub has the name of the vertex that it hangs from. */
  stub: boolean;
  /** This is null for a stub, in the structure view, and while the answers are hidden. */
  winner: Player | null;
  name: string;
  range: Range;
  playable: boolean;
  /** The number of the move that has removed the vertex. */
  removed: number | null;
  /** It is at the cursor, or on the path of the query there. */
  marked: boolean;
  /** The program's output is not the expected one here, or at a vertex that the stub hides. */
  differs: boolean;
}

export interface Game {
  line: number;
  mover: Player;
  result: Player | null;
  /** The position is the one after the line's last move. */
  latest: boolean;
  /** How many moves the picture shows. */
  moves: number;
  legalMoves: number;
  /** A sentence on the line's first illegal move. */
  illegal: string | null;
}

/** The vertices of the whole file at which the output is not the expected one, numbered from 0. */
export interface Differences {
  count: number;
  /** The one that is marked. */
  current: number | null;
  next: number;
}

export interface Picture {
  content: string;
  /** Which of the file's trees this is. */
  tree: number;
  view: View;
  pinnedRoot: string | null;
  /** Why the server has not drawn the overlay. */
  overlayError: string | null;
  differences: Differences | null;
  items: Item[];
  game: Game | null;
  /** Why the game on the cursor's line is not drawn. */
  gameError: string | null;
}

/** The names of an overlay's files. */
export interface OverlayStatus {
  output: string;
  expected: string | null;
  /** Why the server does not have their texts. */
  problem: string | null;
}

export interface Drawing {
  kind: "picture";
  picture: Picture;
  file: string;
  isUnfolded: boolean;
  overlay: OverlayStatus | null;
}

/** Why a contest input has no layout yet, and those to choose from, with the likeliest first. */
export interface Question {
  message: string;
  candidates: { reading: string; effect: string }[];
}

export type Content =
  Drawing | { kind: "question"; question: Question; file: string } | { kind: "notice"; text: string };

/** What a vertex tells VS Code about itself, for its context menu. A command there gets it as its argument. */
export interface VertexContext {
  webviewSection: "vertex";
  file: string;
  vertex: string;
}

/** The place that the preview shows. */
export interface Bookmark {
  file: string;
  line: number;
  character: number;
}

/** What VS Code keeps for the page through a reload of the window. */
export interface PageState {
  solverAnswers?: boolean;
  bookmark?: Bookmark;
}

export type ToPage =
  Content | { kind: "refusal"; reason: string } | { kind: "bookmark"; bookmark: Bookmark | undefined };

/** What changes the text of a game. */
export type GameAction =
  | { kind: "move"; game: Game; vertex: string | null; reply: boolean }
  | { kind: "takeBack"; game: Game; reply: boolean }
  | { kind: "newGame" };

export type FromPage =
  | { kind: "ready" | "fold" | "save" | "switchView" | "chooseOverlay" | "clearOverlay" }
  | { kind: "readAs"; reading: string }
  | { kind: "setRoot"; name: string | null }
  | { kind: "jump"; range: Range }
  | { kind: "unfold"; name: string }
  | { kind: "step"; moves: number }
  | { kind: "stepToDifference"; by: 1 | -1 }
  | GameAction;
