import type * as vscode from "vscode";
import { isUntitled, lengthOf } from "../documents";

/** Past this many files, the one that was set longest ago is forgotten. */
const MOST_FILES = 500;
export const AUTO = "auto";

/** A value for each of some files, which outlasts the window. */
class Store<T> {
  constructor(
    private readonly memento: vscode.Memento,
    private readonly key: string,
  ) {}

  all(): Map<string, T> {
    return new Map(this.memento.get<[string, T][]>(this.key, []));
  }

  get(file: vscode.Uri): T | undefined {
    return this.all().get(file.toString());
  }

  /** With `undefined`, the file is forgotten. */
  async set(file: vscode.Uri, value: T | undefined): Promise<void> {
    const values = this.all();
    const wasKnown = values.delete(file.toString());
    if (value !== undefined) values.set(file.toString(), value);
    else if (!wasKnown) return;
    await this.memento.update(this.key, [...values].slice(-MOST_FILES));
  }
}

/** The files that the user treats as trees, with their readings. */
export class Memory {
  private readonly files: Store<string>;
  /** Every window has its own `Untitled-1`. */
  private readonly untitled: Store<string>;
  /** How each open file is read now. The length tells whether the text has been replaced since. */
  private readonly shown: Store<{ reading: string; length: number }>;

  constructor({ globalState, workspaceState }: vscode.ExtensionContext) {
    this.files = new Store(globalState, "lastleaf.files");
    this.untitled = new Store(workspaceState, "lastleaf.untitled");
    this.shown = new Store(workspaceState, "lastleaf.shown");
  }

  /** The reading that the user has chosen, or `AUTO`. A file that is not treated has neither. */
  get(file: vscode.Uri): string | undefined {
    return this.storeOf(file).get(file);
  }

  set(file: vscode.Uri, reading: string | undefined): Promise<void> {
    return this.storeOf(file).set(file, reading);
  }

  treatedFiles(): string[] {
    return [...this.files.all().keys()];
  }

  /** The reading that this very text had, before the server or the window was started again. */
  lastShown(document: vscode.TextDocument): string | undefined {
    const shown = this.shown.get(document.uri);
    return shown?.length === lengthOf(document) ? shown.reading : undefined;
  }

  async noteShown(document: vscode.TextDocument, reading: string): Promise<void> {
    if (this.lastShown(document) === reading) return;
    await this.shown.set(document.uri, { reading, length: lengthOf(document) });
  }

  async noteEdit(document: vscode.TextDocument): Promise<void> {
    const shown = this.shown.get(document.uri);
    if (shown) await this.noteShown(document, shown.reading);
  }

  /** An untitled buffer's name is given to the next one. */
  async noteClosed(file: vscode.Uri): Promise<void> {
    await this.shown.set(file, undefined);
    await this.untitled.set(file, undefined);
  }

  /** Treats `target` as a tree, with all that is known of `source`. */
  async copy(source: vscode.Uri, target: vscode.Uri): Promise<void> {
    await Promise.all([
      this.set(target, this.get(source) ?? AUTO),
      this.shown.set(target, this.shown.get(source)),
    ]);
  }

  private storeOf(file: vscode.Uri): Store<string> {
    return isUntitled(file) ? this.untitled : this.files;
  }
}
