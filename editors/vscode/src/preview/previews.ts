import * as vscode from "vscode";
import { isTree } from "../language";
import type { Overlays } from "../overlay/overlays";
import type { Server } from "../server";
import type { HistoryStep } from "./history";
import type { Keeper } from "./keeper";
import type { PageState } from "./messages";
import { Preview } from "./preview";

const VIEW_TYPE = "lastleaf.preview";
/** The page keeps its zoom and its place while another tab covers it. */
const OPTIONS = { retainContextWhenHidden: true };

/** Keeps one preview a window, and brings it back after a reload. */
export class Previews implements vscode.Disposable {
  private preview: Preview | undefined;
  private readonly serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: async (panel, state: PageState | undefined) => {
      if (this.preview) {
        panel.dispose();
        return;
      }
      const { follower } = this.adopt(panel);
      const bookmark = state?.bookmark;
      const editor = treeEditor(bookmark && vscode.Uri.parse(bookmark.file));
      if (editor) follower.follow(editor);
      else if (bookmark) await follower.resume(bookmark);
    },
  });

  constructor(
    private readonly extension: vscode.Uri,
    private readonly server: Server,
    private readonly overlays: Overlays,
    private readonly keeper: Keeper,
  ) {}

  /** The tree that the preview shows, if the preview is the active tab. */
  get activeDocument(): vscode.TextDocument | undefined {
    return this.preview?.panel.active ? this.preview.follower.subject?.document : undefined;
  }

  get isOpen(): boolean {
    return this.preview !== undefined;
  }

  show(file: vscode.Uri | undefined): void {
    const editor = treeEditor(file);
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const preview =
      this.preview ?? this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, "Preview", place, OPTIONS));
    const { panel } = preview;
    if (!panel.visible)
      panel.reveal(panel.viewColumn === editor?.viewColumn ? place.viewColumn : undefined, true);
    preview.follower.follow(editor);
  }

  async retrace(step: HistoryStep): Promise<void> {
    await this.preview?.retrace(step);
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private adopt(panel: vscode.WebviewPanel): Preview {
    const preview = new Preview(panel, this.extension, this.server, this.overlays, this.keeper);
    panel.onDidDispose(() => {
      preview.dispose();
      this.preview = undefined;
      // The manifest has VS Code lock the preview's group, so that no file covers it. (That entry
      // replaces VS Code's own list of what to lock, so it repeats the list.) The last group
      // outlives its tabs, and if it stayed locked, every file would open beside an empty pane.
      if (vscode.window.tabGroups.all.length === 1) {
        void vscode.commands.executeCommand("workbench.action.unlockEditorGroup");
      }
    });
    this.preview = preview;
    return preview;
  }
}

function treeEditor(file?: vscode.Uri): vscode.TextEditor | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) =>
      editor && isTree(editor.document) && (!file || editor.document.uri.toString() === file.toString()),
  );
}
