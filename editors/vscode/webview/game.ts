// The bar below a game's picture, and the game's keys.

import { type Game, type Picture, PLAYERS } from "../src/preview/messages";
import { button, element } from "./elements";
import { host, send } from "./host";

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
const newGame = button("new-game", () => {
  send({ kind: "newGame" });
});
const stepBack = button("step-back", () => {
  if (game) send({ kind: "step", moves: game.moves - 1 });
});
const stepForward = button("step-forward", () => {
  if (game) send({ kind: "step", moves: game.moves + 1 });
});
let game: Game | null = null;

solverAnswers.checked = host.getState()?.solverAnswers ?? true;
solverAnswers.addEventListener("change", () => host.setState({ solverAnswers: solverAnswers.checked }));

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    if (letter === "z") send({ kind: shiftKey ? "redo" : "undo" });
    if (letter === "y") send({ kind: "redo" });
  } else if (key === "<") {
    stepBack.click();
  } else if (key === ">") {
    stepForward.click();
  }
});

export function showGame(picture: Picture | undefined): void {
  game = picture?.game ?? null;
  newGame.hidden = picture?.view === "structure";
  bar.hidden = controls.hidden = !game;
  const isUnplayed = game?.legalMoves === 0 && game.illegal === null;
  newGame.disabled = takeBack.disabled = isUnplayed;
  if (!game) return;
  say(promptFor(game), game.illegal !== null && game.moves === game.legalMoves);
  solverMoves.disabled = !game.latest || game.result !== null;
  stepBack.disabled = game.moves === 0;
  stepForward.disabled = game.moves === game.legalMoves;
}

/** Says why the server has not done what was asked, until the picture changes. */
export function showRefusal(reason: string): void {
  bar.hidden = false;
  say(`${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`, true);
}

/** Tries to remove a vertex. The server knows best why that may be illegal. */
export function play(vertex: string): void {
  if (!game) return;
  if (game.latest) send({ kind: "move", game, vertex, reply: solverAnswers.checked });
  else say(promptFor(game), true);
}

function say(text: string, isProblem: boolean): void {
  prompt.textContent = prompt.title = text;
  prompt.classList.toggle("problem", isProblem);
}

function promptFor({ result, mover, moves, legalMoves, illegal }: Game): string {
  if (moves < legalMoves) {
    return `After move ${String(moves)} of ${String(legalMoves)}. Step forward to play on.`;
  }
  if (illegal) return `${illegal} Take it back to play on.`;
  return result ? `${PLAYERS[result]} has won.` : `${PLAYERS[mover]} to move: click a leaf.`;
}
