import * as vscode from "vscode";
import type { Reading } from "../protocol";

/** These put the items just left of the language's name. */
const VIEW_PRIORITY = 100.16;
const READING_PRIORITY = 100.15;
/** The editor's menu offers to unpin the root only while this context key is true. */
const HAS_PINNED_ROOT = "lastleaf.hasPinnedRoot";

const VIEWS = {
  game: { text: "$(game) game", tooltip: "The hints say who wins. Click to show the tree's structure." },
  structure: {
    text: "$(type-hierarchy-sub) structure",
    tooltip: "The hints give the tree's structure. Click to show the game.",
  },
};

/** Shows the active file's view and reading in the status bar. */
export class Status implements vscode.Disposable {
  private readonly view = createItem("view", VIEW_PRIORITY, "lastleaf View", "lastleaf.switchView");
  private readonly reading = createItem(
    "reading",
    READING_PRIORITY,
    "lastleaf Reading",
    "lastleaf.changeReading",
  );

  dispose(): void {
    this.view.dispose();
    this.reading.dispose();
  }

  async show(active: Reading | undefined): Promise<void> {
    fill(this.view, active?.view && VIEWS[active.view]);
    fill(
      this.reading,
      active && {
        text: `$(list-tree) ${active.reading}`,
        tooltip: [`${active.title}. Click to change.`, ...active.notes].join("\n"),
      },
    );
    await vscode.commands.executeCommand(
      "setContext",
      HAS_PINNED_ROOT,
      typeof active?.pinnedRoot === "string",
    );
  }
}

function createItem(id: string, priority: number, name: string, command: string): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem(id, vscode.StatusBarAlignment.Right, priority);
  item.name = name;
  item.command = command;
  return item;
}

/** An item without words is hidden. */
function fill(item: vscode.StatusBarItem, words: { text: string; tooltip: string } | undefined): void {
  if (words) {
    item.text = words.text;
    item.tooltip = words.tooltip;
    item.show();
  } else {
    item.hide();
  }
}
