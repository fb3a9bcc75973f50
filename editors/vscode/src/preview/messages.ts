// What the extension and the preview's page say to each other.

import type { Range } from "vscode-languageclient";

export const PLAYERS = { alice: "Alice", bob: "Bob" } as const;
export type Player = keyof typeof PLAYERS;

export interface Item {
  /** A stub has the name of the vertex that it hangs from. */
  stub: boolean;
  /** This is null for a stub, and while the answers are hidden. */
  winner: Player | null;
  name: string;
  range: Range;
  playable: boolean;
  /** The number of the move that has removed the vertex. */
  removed: number | null;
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

export interface Picture {
  content: string;
  items: Item[];
  game: Game | null;
}

export type Content =
  { kind: "picture"; picture: Picture; file: string; isUnfolded: boolean } | { kind: "notice"; text: string };

export type ToPage = Content | { kind: "refusal"; reason: string } | { kind: "focus" };

/** What changes the text of a game. */
export type GameAction =
  | { kind: "move"; game: Game; vertex: string | null; reply: boolean }
  | { kind: "takeBack"; game: Game; reply: boolean }
  | { kind: "newGame" };

export type Edit = GameAction | { kind: "undo" } | { kind: "redo" };

export type FromPage =
  | { kind: "ready" | "fold" | "save" }
  | { kind: "jump"; range: Range }
  | { kind: "unfold"; name: string }
  | { kind: "step"; moves: number }
  | Edit;
