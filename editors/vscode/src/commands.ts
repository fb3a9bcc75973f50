// The commands of the palette, the menus and the keys.

import * as vscode from "vscode";
import type { Answers } from "./answers";
import { documentAt } from "./documents";
import { fileNameOf } from "./fileName";
import { isProgram, isTree } from "./language";
import { withoutLinks } from "./notifications";
import type { Overlays } from "./overlay/overlays";
import type { VertexContext } from "./preview/messages";
import type { Previews } from "./preview/previews";
import { convert } from "./readings/conversion";
import type { TreeFiles } from "./readings/treeFiles";
import type { Server } from "./server";

type Handler = (argument: unknown) => unknown;

export function registerCommands(
  server: Server,
  previews: Previews,
  overlays: Overlays,
  treeFiles: TreeFiles,
  answers: Answers,
): vscode.Disposable {
  const { choices } = server;

  /** A command acts on the tree in the active editor, or on the one that the active preview shows. */
  function onTree(action: (document: vscode.TextDocument) => unknown): Handler {
    return () => {
      const document = previews.activeDocument ?? vscode.window.activeTextEditor?.document;
      return document && isTree(document) ? action(document) : undefined;
    };
  }

  function isProgramOrOutput(document: vscode.TextDocument): boolean {
    return !isTree(document) && (isProgram(document) || overlays.uses(document.uri));
  }

  async function showPreview(argument: unknown): Promise<void> {
    const given = fileIn(argument);
    const file = given ?? fileInActiveTab();
    const document = file && documentAt(file);
    if (!given && document && isProgramOrOutput(document)) {
      if (previews.isOpen) previews.show(undefined);
      else explainProgram(document);
      return;
    }
    const needsTreating = file !== undefined && !(document && isTree(document));
    if (needsTreating && !(await treeFiles.treatAsTree(given))) return;
    previews.show(file);
  }

  /** The preview's menu gives a vertex. Anything else means the one at the cursor. */
  async function pinRoot(argument: unknown): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (isVertexContext(argument)) {
      await choices.setRoot(vscode.Uri.parse(argument.file), argument.vertex);
    } else if (editor && isTree(editor.document)) {
      const { line, character } = editor.selection.active;
      await choices.setRoot(editor.document.uri, { line, character });
    }
  }

  const handlers: Record<string, Handler> = {
    "lastleaf.showPreview": showPreview,
    "lastleaf.treatAsTree": (argument) => treeFiles.treatAsTree(fileIn(argument)),
    "lastleaf.changeReading": onTree(({ uri }) => choices.chooseReading(uri)),
    "lastleaf.convertFile": onTree((document) => convert(server, document)),
    "lastleaf.switchView": onTree((document) => choices.switchView(document)),
    "lastleaf.resetView": onTree(({ uri }) => choices.setView(uri, null)),
    "lastleaf.pinRoot": pinRoot,
    "lastleaf.unpinRoot": onTree(({ uri }) => choices.setRoot(uri, null)),
    "lastleaf.chooseOverlay": onTree(async (document) => {
      if (await overlays.choose(document)) previews.show(document.uri);
    }),
    "lastleaf.clearOverlay": onTree((document) => overlays.clear(document)),
    "lastleaf.toggleAnswers": () => answers.toggle(),
    "lastleaf.hideAnswers": () => answers.show(false),
    "lastleaf.showAnswers": () => answers.show(true),
    "lastleaf.undoInPreview": () => previews.retrace("undo"),
    "lastleaf.redoInPreview": () => previews.retrace("redo"),
    "lastleaf.restartServer": () => server.restart(),
    "lastleaf.showLog": () => {
      server.log.show();
    },
  };
  return vscode.Disposable.from(
    ...Object.entries(handlers).map(([id, handler]) => vscode.commands.registerCommand(id, handler)),
  );
}

function explainProgram({ uri }: vscode.TextDocument): void {
  const message = `${fileNameOf(uri)} looks like a program or its output. Open the input, or run “lastleaf: Treat This File as a Tree”.`;
  void vscode.window.showInformationMessage(withoutLinks(message));
}

/** A menu gives the file, and the palette nothing. */
function fileIn(argument: unknown): vscode.Uri | undefined {
  return argument instanceof vscode.Uri ? argument : undefined;
}

function fileInActiveTab(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputText ? input.uri : undefined;
}

function isVertexContext(argument: unknown): argument is VertexContext {
  return typeof argument === "object" && argument !== null && "vertex" in argument;
}
