import * as vscode from "vscode";
import type { ExecuteCommandSignature, Location } from "vscode-languageclient/node";
import { toRange } from "./protocol";

/** The server can only show one place; VS Code can list all that a code lens names. */
export function revealMiddleware(command: string, args: unknown[], next: ExecuteCommandSignature): unknown {
  if (command !== "lastleaf.reveal") return next(command, args);
  const places = (args as Location[]).map(
    ({ uri, range }) => new vscode.Location(vscode.Uri.parse(uri), toRange(range)),
  );
  const editor = vscode.window.activeTextEditor;
  const from = places[0] ?? (editor && new vscode.Location(editor.document.uri, editor.selection.active));
  if (!from) return undefined;
  const ifNone = "Alice wins at no vertex of this tree.";
  return vscode.commands.executeCommand(
    "editor.action.goToLocations",
    from.uri,
    from.range.start,
    places,
    "peek",
    ifNone,
  );
}
