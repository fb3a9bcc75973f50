// Finds the server program, and says what to do when it does not run.

import { execFile } from "node:child_process";
import * as os from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { messageOf, withoutLinks } from "./errors";

const SETTING = "lastleaf.server.path";

export interface Program {
  command: string;
  /** Never the workspace: Windows looks for a bare name there before `PATH`. */
  cwd: string;
  isBundled: boolean;
}

export function findProgram(extensionPath: string): Program {
  const setting = vscode.workspace.getConfiguration().get<unknown>(SETTING);
  const chosen = typeof setting === "string" ? setting.trim() : "";
  const bundled = path.join(
    extensionPath,
    "server",
    process.platform === "win32" ? "lastleaf.exe" : "lastleaf",
  );
  return { command: chosen ? resolve(chosen) : bundled, cwd: extensionPath, isBundled: !chosen };
}

function resolve(chosen: string): string {
  if (/^~[/\\]/.test(chosen)) return path.join(os.homedir(), chosen.slice(2));
  const folder = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0] : undefined;
  const isBareName = path.basename(chosen) === chosen;
  return folder && !isBareName ? path.resolve(folder.uri.fsPath, chosen) : chosen;
}

/** Rejects if the program cannot run, before the client would retry it and report each failure. */
export async function versionOf({ command, cwd }: Program): Promise<string> {
  const running = promisify(execFile)(command, ["--version"], { cwd, timeout: 60_000 });
  running.child.stdin?.end();
  const { stdout } = await running;
  if (!stdout.startsWith("lastleaf ")) throw new Error("it is some other program");
  return stdout.trim();
}

export async function explainFailure({ command, isBundled }: Program, error: unknown): Promise<void> {
  const isMissing = error instanceof Error && "code" in error && error.code === "ENOENT";
  const problem = isMissing
    ? `The lastleaf server was not found at ${command}.`
    : `The lastleaf server at ${command} did not start: ${messageOf(error).trim()}.`;
  const remedy = isBundled
    ? `Install the extension's package for this platform again, or set ${SETTING} to a lastleaf program.`
    : `Correct ${SETTING}, or clear it to use the bundled server.`;
  const choice = await vscode.window.showErrorMessage(withoutLinks(`${problem} ${remedy}`), "Open Setting");
  if (choice) await vscode.commands.executeCommand("workbench.action.openSettings", SETTING);
}
