import * as vscode from "vscode";
import { fileNameOf } from "./fileName";

/** VS Code's watcher can miss that a file's folder is deleted or made again, as a clean build does. */
const POLL_MILLISECONDS = 2000;

/** Calls `onChange` when the file is written, replaced, deleted or made again. */
export function watchFile(file: vscode.Uri, onChange: () => void): vscode.Disposable {
  let known = stampOf(file);
  const notice = (changed: vscode.Uri) => {
    if (fileNameOf(changed) !== fileNameOf(file)) return;
    known = stampOf(file);
    onChange();
  };
  const poll = async () => {
    const before = known;
    const now = stampOf(file);
    known = now;
    if ((await before) !== (await now)) onChange();
  };
  // The file's own name could be mistaken for a glob.
  const siblings = new vscode.RelativePattern(vscode.Uri.joinPath(file, ".."), "*");
  const watcher = vscode.workspace.createFileSystemWatcher(siblings);
  watcher.onDidCreate(notice);
  watcher.onDidChange(notice);
  watcher.onDidDelete(notice);
  const timer = setInterval(() => void poll(), POLL_MILLISECONDS);
  return new vscode.Disposable(() => {
    watcher.dispose();
    clearInterval(timer);
  });
}

/** This changes when the file does. A missing file has none. */
function stampOf(file: vscode.Uri): Thenable<string | undefined> {
  return vscode.workspace.fs.stat(file).then(
    ({ mtime, size }) => [mtime, size].join(),
    () => undefined,
  );
}
