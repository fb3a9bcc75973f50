// Reads the files of an overlay.

import * as vscode from "vscode";
import { messageOf } from "../errors";
import { fileNameOf } from "../fileName";

/** A program that never stops can fill a disk. */
const MOST_MEBIBYTES = 50;

export interface OverlayFiles {
  output: vscode.Uri;
  expected: vscode.Uri | undefined;
}

interface File {
  name: string;
  text: string;
}

/** What `lastleaf.setOverlay` takes. */
export interface OverlayTexts {
  output: File;
  expected: File | null;
}

/** Rejects with a sentence that names the file and the cause. */
export async function readFiles({ output, expected }: OverlayFiles): Promise<OverlayTexts> {
  return { output: await read(output), expected: expected ? await read(expected) : null };
}

async function read(file: vscode.Uri): Promise<File> {
  const name = fileNameOf(file);
  try {
    const { size } = await vscode.workspace.fs.stat(file);
    if (size > MOST_MEBIBYTES * 1024 * 1024) throw new Error(`it is over ${String(MOST_MEBIBYTES)} MiB`);
    return { name, text: decode(await vscode.workspace.fs.readFile(file)) };
  } catch (error) {
    throw new Error(`${name} cannot be read: ${causeOf(error)}.`, { cause: error });
  }
}

function decode(bytes: Uint8Array): string {
  // Windows PowerShell's `>` writes UTF-16, with this byte order mark.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "UTF-16" : "UTF-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Error(`it is not ${encoding} text`, { cause: error });
  }
}

function causeOf(error: unknown): string {
  const code = error instanceof vscode.FileSystemError ? error.code : undefined;
  if (code === "FileNotFound") return "it does not exist";
  if (code === "FileIsADirectory") return "it is a folder";
  if (code === "NoPermissions") return "permission is denied";
  return messageOf(error);
}
