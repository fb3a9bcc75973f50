// What the extension and the preview's page say to each other.

import type { Range } from "vscode-languageclient";

export const PLAYERS = { alice: "Alice", bob: "Bob" } as const;
type Player = keyof typeof PLAYERS;

export interface Item {
  /** Null for a stub, whose name is that of the vertex it hangs from. */
  winner: Player | null;
  name: string;
  range: Range;
  playable: boolean;
}

export interface Game {
  line: number;
  mover: Player;
  result: Player | null;
  /** The position is the one after the line's last move. */
  latest: boolean;
}

export interface Picture {
  content: string;
  items: Item[];
  game: Game | null;
}

export type ToPage =
  { kind: "picture"; picture: Picture; file: string; isUnfolded: boolean } | { kind: "notice"; text: string };

export type FromPage =
  | { kind: "ready" | "fold" | "save" }
  | { kind: "jump"; range: Range }
  | { kind: "unfold"; name: string }
  | { kind: "move"; line: number; vertex: string | null; reply: boolean };
