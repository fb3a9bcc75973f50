import * as vscode from "vscode";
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

/** The addresses of an overlay's files. */
export interface RememberedOverlay {
  output: string;
  expected?: string;
}

/** The files that the user treats as trees, and what has been chosen for them. */
export class Memory {
  /** The reading that the user has chosen, or `AUTO`. A file that is not treated has neither. */
  readonly readings: ChoiceStore<string>;
  readonly views: ChoiceStore<View>;
  /** The name of the pinned root. */
  readonly roots: ChoiceStore<string>;
  readonly overlays: ChoiceStore<RememberedOverlay>;
  /** How each file was read last. The length tells whether the text has been replaced since. */
  private readonly shown: Store<{ reading: string; length: number }>;
  /** When each file was created, which tells it from a later file of the same name. */
  private readonly births: Store<number>;
  private readonly checks = new WeakMap<vscode.TextDocument, Promise<void>>();

  constructor(context: vscode.ExtensionContext) {
    this.readings = new ChoiceStore(context, "lastleaf.files", "lastleaf.untitled");
    this.views = new ChoiceStore(context, "lastleaf.views", "lastleaf.untitledViews");
    this.roots = new ChoiceStore(context, "lastleaf.roots", "lastleaf.untitledRoots");
    this.overlays = new ChoiceStore(context, "lastleaf.overlays", "lastleaf.untitledOverlays");
    this.shown = new Store(context.workspaceState, "lastleaf.shown");
    this.births = new Store(context.globalState, "lastleaf.births");
  }

  knownFiles(): string[] {
    return [this.readings, this.views, this.roots, this.overlays].flatMap((store) => store.knownFiles());
  }

  async forget(file: vscode.Uri): Promise<void> {
    const stores = [this.readings, this.views, this.roots, this.overlays, this.shown, this.births];
    await Promise.all(stores.map((store) => store.set(file, undefined)));
  }

  /** Forgets what was chosen for an earlier file of a document's name. This must precede any use of that. */
  forgetNamesake(document: vscode.TextDocument): Promise<void> {
    let check = this.checks.get(document);
    if (!check) {
      check = this.isReplaced(document.uri).then(async (isReplaced) => {
        if (isReplaced) await this.forget(document.uri);
      });
      this.checks.set(document, check);
    }
    return check;
  }

  /** Whether the file has been deleted since it was last noted, and perhaps made again. */
  async isReplaced(file: vscode.Uri): Promise<boolean> {
    const birth = this.births.get(file);
    return birth !== undefined && birth !== (await birthOf(file));
  }

  /**
   * Takes what is on disk for an open tree's own file. Many programs rewrite a file by replacing it, and
   * the document then stays the same. Returns whether there is a file.
   */
  async noteFile(file: vscode.Uri): Promise<boolean> {
    const birth = await birthOf(file);
    if (birth !== undefined && birth !== this.births.get(file)) await this.births.set(file, birth);
    return birth !== undefined;
  }

  /** The reading that a document had before it, the server or the window was opened again. */
  lastShown(document: vscode.TextDocument): { reading: string; hasChanged: boolean } | undefined {
    const shown = this.shown.get(document.uri);
    return shown && { reading: shown.reading, hasChanged: shown.length !== lengthOf(document) };
  }

  async noteShown(document: vscode.TextDocument, reading: string): Promise<void> {
    const last = this.lastShown(document);
    if (last?.reading === reading && !last.hasChanged) return;
    await this.shown.set(document.uri, { reading, length: lengthOf(document) });
  }

  /** Treats `target` as a tree, with all that is known of `source`. */
  async copy(source: vscode.Uri, target: vscode.Uri): Promise<void> {
    await Promise.all([
      this.readings.set(target, this.readings.get(source) ?? AUTO),
      this.views.set(target, this.views.get(source)),
      this.roots.set(target, this.roots.get(source)),
      this.overlays.set(target, this.overlays.get(source)),
      this.shown.set(target, this.shown.get(source)),
      this.births.set(target, this.births.get(source)),
    ]);
  }
}

/** A file that is missing has none, and nor has an untitled buffer. */
async function birthOf(file: vscode.Uri): Promise<number | undefined> {
  if (isUntitled(file)) return undefined;
  return vscode.workspace.fs.stat(file).then(
    ({ ctime }) => ctime,
    () => undefined,
  );
}
