// The bar below a game's picture.

import { type Game, PLAYERS } from "../src/preview/messages";
import { button, element } from "./elements";
import { host, send } from "./host";

const bar = element("game", HTMLElement);
const prompt = element("prompt", HTMLElement);
const solverAnswers = element("solver-answers", HTMLInputElement);
const solverMoves = button("solver-moves", () => {
  if (game) send({ kind: "move", line: game.line, vertex: null, reply: true });
});
let game: Game | null = null;

solverAnswers.checked = host.getState()?.solverAnswers ?? true;
solverAnswers.addEventListener("change", () => host.setState({ solverAnswers: solverAnswers.checked }));

export function showGame(shown: Game | null): void {
  game = shown;
  bar.hidden = !game;
  if (!game) return;
  prompt.textContent = promptFor(game);
  solverMoves.disabled = !game.latest || game.result !== null;
}

export function play(vertex: string): void {
  if (game) send({ kind: "move", line: game.line, vertex, reply: solverAnswers.checked });
}

function promptFor({ result, latest, mover }: Game): string {
  if (result) return `${PLAYERS[result]} has won.`;
  return latest
    ? `${PLAYERS[mover]} to move: click a leaf.`
    : "Not the line's last move. Play goes on from its end.";
}
