// Asks for the file that holds a program's output, and for the one to compare it with.

import * as vscode from "vscode";
import { fileNameOf, folderOf, withoutExtension } from "../fileName";
import type { OverlayFiles } from "./files";

const OUTPUT_NAME = /\.(out|output|res)$|^(out|output|stdout|result)[\d_-]*(\.txt)?$/i;
const ANSWER_NAME = /\.(a|ans|answer|exp|expected|ok)$|^(ans|answer|expected|correct)[\d_-]*(\.txt)?$/i;

interface Item extends vscode.QuickPickItem {
  file?: vscode.Uri;
}

const BROWSE: Item = { label: "Browse…", alwaysShow: true };
const NO_COMPARISON: Item = { label: "Do not compare", alwaysShow: true };

/** Returns nothing if the user gives up at either question. */
export async function pickFiles(tree: vscode.Uri): Promise<OverlayFiles | undefined> {
  const siblings = await siblingsOf(tree);
  const outputs = named(siblings, [OUTPUT_NAME, ANSWER_NAME]);
  const output = (await pick("Which file holds the program's output?", tree, outputs, [BROWSE]))?.file;
  if (!output) return undefined;
  const others = siblings.filter((file) => file.toString() !== output.toString());
  const answers = named(others, [ANSWER_NAME, OUTPUT_NAME]);
  const expected = await pick("Which file holds the expected output?", tree, answers, [
    NO_COMPARISON,
    BROWSE,
  ]);
  return expected && { output, expected: expected.file };
}

/** A folder that cannot be listed has nothing to suggest, and the user can still browse. */
async function siblingsOf(tree: vscode.Uri): Promise<vscode.Uri[]> {
  const folder = folderOf(tree);
  if (!folder) return [];
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return entries
    .filter(([name, type]) => type & vscode.FileType.File && name !== fileNameOf(tree))
    .map(([name]) => name)
    .sort(new Intl.Collator(undefined, { numeric: true }).compare)
    .map((name) => vscode.Uri.joinPath(folder, name));
}

/** The files whose names match the first pattern, then those that match the second, and so on. */
function named(files: vscode.Uri[], patterns: RegExp[]): vscode.Uri[] {
  return patterns.flatMap((pattern) => files.filter((file) => pattern.test(fileNameOf(file))));
}

/** The tree's own files come first, and the `actions` next, since a folder of tests has hundreds of others. */
async function pick(
  title: string,
  tree: vscode.Uri,
  files: vscode.Uri[],
  actions: Item[],
): Promise<Item | undefined> {
  const items = [
    ...files.filter((file) => belongsTo(tree, file)).map(itemFor),
    ...actions,
    { label: "other files here", kind: vscode.QuickPickItemKind.Separator },
    ...files.filter((file) => !belongsTo(tree, file)).map(itemFor),
  ];
  const picked = await vscode.window.showQuickPick(items, { title });
  if (picked !== BROWSE) return picked;
  const [file] = (await vscode.window.showOpenDialog({ title, defaultUri: folderOf(tree) })) ?? [];
  return file && itemFor(file);
}

/** `3.out` belongs to `3.in`, `output3.txt` to `input3.txt`, and `out.txt` to any tree. */
function belongsTo(tree: vscode.Uri, file: vscode.Uri): boolean {
  const caseOf = (uri: vscode.Uri) =>
    withoutExtension(fileNameOf(uri)).replace(
      /^(input|in|output|out|stdout|result|answer|ans|expected|correct)(?![a-z])/i,
      "",
    );
  return [caseOf(tree), ""].includes(caseOf(file));
}

/** A label would turn `$(name)` into an icon. */
function itemFor(file: vscode.Uri): Item {
  return { label: fileNameOf(file).replaceAll("$(", "$\u200b("), file };
}
