// The bar below a game's picture, and the game's keys.

import { type Game, type Picture, PLAYERS } from "../src/preview/messages";
import { button, element, write } from "./elements";
import { host, remember, send } from "./host";

const bar = element("game", HTMLElement);
const prompt = element("prompt", HTMLElement);
const controls = element("controls", HTMLElement);
const solverAnswers = element("solver-answers", HTMLInputElement);
const solverMoves = button("solver-moves", () => {
  if (game) send({ kind: "move", game, vertex: null, reply: true });
});
const takeBack = button("take-back", () => {
  if (game) send({ kind: "takeBack", game, reply: solverAnswers.checked });
});
const newGame = button("new-game", ({ detail: clicks }) => {
  // A double click must not make two copies of a file that cannot hold a game.
  if (clicks <= 1) send({ kind: "newGame" });
});
const stepBack = button("step-back", () => {
  if (game) send({ kind: "step", moves: game.moves - 1 });
});
const stepForward = button("step-forward", () => {
  if (game) send({ kind: "step", moves: game.moves + 1 });
});
let game: Game | null = null;

solverAnswers.checked = host.getState()?.solverAnswers ?? true;
solverAnswers.addEventListener("change", () => {
  remember({ solverAnswers: solverAnswers.checked });
});

document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (ctrlKey || metaKey) return;
  if (key === "<") stepBack.click();
  if (key === ">") stepForward.click();
});

export function showGame(picture: Picture | undefined): void {
  game = picture?.game ?? null;
  // The button keeps its room, so that no other slides under the pointer.
  newGame.style.visibility = picture?.view === "structure" ? "hidden" : "";
  bar.hidden = controls.hidden = !game;
  const isUnplayed = game?.legalMoves === 0 && game.illegal === null;
  newGame.disabled = takeBack.disabled = isUnplayed;
  if (picture?.gameError) showProblem(picture.gameError);
  if (!game) return;
  say(promptFor(game), game.illegal !== null && game.moves === game.legalMoves);
  takeBack.title = game.latest
    ? "Remove your last move, and the solver's answer"
    : "Remove the moves after this position";
  solverMoves.disabled = game.result !== null;
  stepBack.disabled = game.moves === 0;
  stepForward.disabled = game.moves === game.legalMoves;
}

/** Says why the server has not done what was asked, until the picture changes. */
export function showRefusal(reason: string): void {
  showProblem(`${reason.charAt(0).toUpperCase()}${reason.slice(1).replace(/\.$/, "")}.`);
}

function showProblem(sentence: string): void {
  bar.hidden = false;
  say(sentence, true);
}

/** Tries to remove a vertex. The server knows best why that may be illegal. */
export function play(vertex: string): void {
  if (game) send({ kind: "move", game, vertex, reply: solverAnswers.checked });
}

function say(text: string, isProblem: boolean): void {
  write(prompt, text);
  prompt.classList.toggle("problem", isProblem);
}

function promptFor({ result, mover, moves, legalMoves, illegal }: Game): string {
  if (moves < legalMoves) {
    const position = `After move ${String(moves)} of ${String(legalMoves)}`;
    return `${position}. ${PLAYERS[mover]} to move: a leaf that you click replaces the later moves.`;
  }
  if (illegal) return `${illegal} Take it back to play on.`;
  return result ? `${PLAYERS[result]} has won.` : `${PLAYERS[mover]} to move: click a leaf.`;
}
