import * as vscode from "vscode";
import { lengthOf } from "../documents";
import { fileNameOf } from "../fileName";

export type HistoryStep = "undo" | "redo";

/** An edit, and the place that the preview shows after it. */
interface Entry {
  edit: vscode.TextEdit;
  position: vscode.Position;
}

/**
 * The edits that the preview has made in one document. VS Code undoes only in the editor that has the
 * focus, and a key that was pressed while the focus went there and back would land in the text.
 */
export class History {
  private entries: Record<HistoryStep, Entry[]> = { undo: [], redo: [] };
  /** The entries fit only this version of the text, so any other edit ends them. */
  private version: number | undefined;

  constructor(private readonly document: vscode.TextDocument) {}

  /** `position` is the place that the preview shows before the edit. */
  async make(edit: vscode.TextEdit, position: vscode.Position): Promise<void> {
    const earlier = this.isCurrent() ? this.entries.undo : [];
    this.entries = { undo: [...earlier, { edit: await this.apply(edit), position }], redo: [] };
  }

  /** Returns the place to show now, or nothing if there is no such step to take. */
  async retrace(step: HistoryStep, position: vscode.Position): Promise<vscode.Position | undefined> {
    const entry = this.isCurrent() ? this.entries[step].pop() : undefined;
    if (!entry) return undefined;
    const edit = await this.apply(entry.edit);
    this.entries[step === "undo" ? "redo" : "undo"].push({ edit, position });
    return entry.position;
  }

  private isCurrent(): boolean {
    return this.version === this.document.version;
  }

  /** Returns the edit that reverses this one. */
  private async apply({ range, newText }: vscode.TextEdit): Promise<vscode.TextEdit> {
    const { document } = this;
    const { uri, version } = document;
    const oldText = document.getText(range);
    // VS Code may change the new text's line endings, so its end is found from what follows it.
    const following = lengthOf(document) - document.offsetAt(range.end);
    const edit = new vscode.WorkspaceEdit();
    edit.replace(uri, range, newText);
    this.version = undefined;
    if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`${fileNameOf(uri)} could not be edited.`);
    this.version = version + 1;
    const end = document.positionAt(lengthOf(document) - following);
    return vscode.TextEdit.replace(new vscode.Range(range.start, end), oldText);
  }
}
