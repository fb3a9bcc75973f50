import * as vscode from "vscode";
import type { Location, Middleware } from "vscode-languageclient";
import { toRange } from "./protocol";

const REVEAL = "lastleaf.reveal";

export const lensMiddleware: Middleware = {
  /** A lens that leads nowhere is shown as plain text. */
  async provideCodeLenses(document, token, next) {
    const lenses = await next(document, token);
    for (const { command } of lenses ?? []) {
      if (command?.command === REVEAL && !command.arguments?.length) command.command = "";
    }
    return lenses;
  },

  /** The server can only show one place; VS Code can list all that a lens names. */
  executeCommand(command, args, next): unknown {
    if (command !== REVEAL) return next(command, args);
    const places = (args as Location[]).map(
      ({ uri, range }) => new vscode.Location(vscode.Uri.parse(uri), toRange(range)),
    );
    const [first] = places;
    return (
      first &&
      vscode.commands.executeCommand(
        "editor.action.goToLocations",
        first.uri,
        first.range.start,
        places,
        "peek",
      )
    );
  },
};
