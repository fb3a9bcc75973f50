// Finds and runs the server program, and says what to do when it does not run.

import { execFile } from "node:child_process";
import * as os from "node:os";
import * as path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { LanguageClient, type LanguageClientOptions } from "vscode-languageclient/node";
import { messageOf } from "../errors";
import { copyLine, levelOf } from "../log";
import { withoutLinks } from "../notifications";
import { PATH_SETTING, type Runner } from "../runner";
import { commandFor } from "./command";

export interface Program {
  command: string;
  /** Never the workspace: Windows looks for a bare name there before `PATH`. */
  cwd: string;
  isBundled: boolean;
}

export function bundledProgram(extensionPath: string): Program {
  const name = process.platform === "win32" ? "lastleaf.exe" : "lastleaf";
  return { command: path.join(extensionPath, "server", name), cwd: extensionPath, isBundled: true };
}

/** The program that the setting names, if it names one. */
export function chosenProgram(extensionPath: string): Program | undefined {
  const setting = vscode.workspace.getConfiguration().get<unknown>(PATH_SETTING);
  if (typeof setting !== "string") return undefined;
  const command = commandFor(setting, { home: os.homedir(), workspace: trustedFolder() }, path);
  return command ? { command, cwd: extensionPath, isBundled: false } : undefined;
}

function trustedFolder(): string | undefined {
  const folder = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0] : undefined;
  // The path of a virtual folder means nothing on this machine's disk.
  return folder?.uri.scheme === "file" ? folder.uri.fsPath : undefined;
}

export class ProgramRunner implements Runner {
  constructor(
    private readonly program: Program,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async createClient(options: LanguageClientOptions): Promise<LanguageClient> {
    const { command, cwd } = this.program;
    this.log.info(`Starting ${await versionOf(this.program)} from ${command}`);
    const env = { LASTLEAF_LOG: levelOf(this.log), ...process.env };
    return new LanguageClient(
      "lastleaf",
      "lastleaf",
      { command, args: ["serve"], options: { cwd, env } },
      { ...options, stdioOptions: { stdout: copyLog, stderr: copyLog } },
    );
  }

  explainFailure(error: unknown): void {
    const { command, isBundled } = this.program;
    const isMissing = error instanceof Error && "code" in error && error.code === "ENOENT";
    const problem = isMissing
      ? `The lastleaf server was not found at ${command}.`
      : `The lastleaf server at ${command} did not start: ${messageOf(error).trim()}.`;
    const remedy = isBundled
      ? `Install the extension's package for this platform again, or set ${PATH_SETTING} to a lastleaf program.`
      : `Correct ${PATH_SETTING}, or clear it to use the bundled server.`;
    this.log.error(problem);
    void offerSetting(`${problem} ${remedy}`);
  }
}

/** Rejects if the program cannot run, before the client would retry it and report each failure. */
async function versionOf({ command, cwd }: Program): Promise<string> {
  const running = promisify(execFile)(command, ["--version"], { cwd, timeout: 60_000 });
  running.child.stdin?.end();
  const { stdout } = await running;
  if (!stdout.startsWith("lastleaf ")) throw new Error("it is some other program");
  return stdout.trim();
}

function copyLog(input: Readable, log: vscode.LogOutputChannel): void {
  createInterface({ input }).on("line", (line) => {
    copyLine(line, log);
  });
}

async function offerSetting(message: string): Promise<void> {
  const choice = await vscode.window.showErrorMessage(withoutLinks(message), "Open Setting");
  if (choice) await vscode.commands.executeCommand("workbench.action.openSettings", PATH_SETTING);
}
