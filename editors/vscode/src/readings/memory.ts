import type * as vscode from "vscode";

const KEY = "lastleaf.files";
/** Past this many files, the one that was set longest ago is forgotten. */
const MOST_FILES = 500;
export const AUTO = "auto";

/** The files that the user treats as trees, each with its reading. It outlasts the window. */
export class Memory {
  /** An untitled buffer's name is given to the next one, so its reading is not stored. */
  private readonly untitled = new Map<string, string>();

  constructor(private readonly store: vscode.Memento) {}

  get(file: vscode.Uri): string | undefined {
    return this.readingsLike(file).get(file.toString());
  }

  /** With `undefined`, the file is forgotten. */
  async set(file: vscode.Uri, reading: string | undefined): Promise<void> {
    const readings = this.readingsLike(file);
    readings.delete(file.toString());
    if (reading !== undefined) readings.set(file.toString(), reading);
    if (readings !== this.untitled) await this.store.update(KEY, [...readings].slice(-MOST_FILES));
  }

  private readingsLike(file: vscode.Uri): Map<string, string> {
    return file.scheme === "untitled" ? this.untitled : new Map(this.store.get<[string, string][]>(KEY, []));
  }
}
