import type * as vscode from "vscode";
import { isUntitled, lengthOf } from "../documents";
import type { View } from "../preview/messages";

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

/** One kind of choice. All windows share a file's, but each has its own `Untitled-1`. */
class ChoiceStore<T> {
  private readonly files: Store<T>;
  private readonly untitled: Store<T>;

  constructor(context: vscode.ExtensionContext, filesKey: string, untitledKey: string) {
    this.files = new Store(context.globalState, filesKey);
    this.untitled = new Store(context.workspaceState, untitledKey);
  }

  get(file: vscode.Uri): T | undefined {
    return this.storeOf(file).get(file);
  }

  set(file: vscode.Uri, value: T | undefined): Promise<void> {
    return this.storeOf(file).set(file, value);
  }

  knownFiles(): string[] {
    return [...this.files.all().keys()];
  }

  private storeOf(file: vscode.Uri): Store<T> {
    return isUntitled(file) ? this.untitled : this.files;
  }
}

/** The files that the user treats as trees, and what has been chosen for them. */
export class Memory {
  /** The reading that the user has chosen, or `AUTO`. A file that is not treated has neither. */
  readonly readings: ChoiceStore<string>;
  readonly views: ChoiceStore<View>;
  /** The name of the pinned root. */
  readonly roots: ChoiceStore<string>;
  /** How each open file is read now. The length tells whether the text has been replaced since. */
  private readonly shown: Store<{ reading: string; length: number }>;

  constructor(context: vscode.ExtensionContext) {
    this.readings = new ChoiceStore(context, "lastleaf.files", "lastleaf.untitled");
    this.views = new ChoiceStore(context, "lastleaf.views", "lastleaf.untitledViews");
    this.roots = new ChoiceStore(context, "lastleaf.roots", "lastleaf.untitledRoots");
    this.shown = new Store(context.workspaceState, "lastleaf.shown");
  }

  knownFiles(): string[] {
    return [this.readings, this.views, this.roots].flatMap((store) => store.knownFiles());
  }

  async forget(file: vscode.Uri): Promise<void> {
    await Promise.all([this.readings, this.views, this.roots].map((store) => store.set(file, undefined)));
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
    await Promise.all([this.shown.set(file, undefined), isUntitled(file) && this.forget(file)]);
  }

  /** Treats `target` as a tree, with all that is known of `source`. */
  async copy(source: vscode.Uri, target: vscode.Uri): Promise<void> {
    await Promise.all([
      this.readings.set(target, this.readings.get(source) ?? AUTO),
      this.views.set(target, this.views.get(source)),
      this.roots.set(target, this.roots.get(source)),
      this.shown.set(target, this.shown.get(source)),
    ]);
  }
}
