import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import * as vscode from "vscode";

/** A line of the server's log starts with its time and its level. */
const LINE = /^\S+\s+(ERROR|WARN|INFO|DEBUG|TRACE) (.*)$/;

/** The server logs as much as the channel shows, unless the user has set its level. */
export function environmentFor(log: vscode.LogOutputChannel): NodeJS.ProcessEnv {
  return { LASTLEAF_LOG: levelOf(log), ...process.env };
}

function levelOf(log: vscode.LogOutputChannel): string {
  if (log.logLevel === vscode.LogLevel.Trace) return "trace";
  if (log.logLevel === vscode.LogLevel.Debug) return "debug";
  return "info";
}

/** Copies the server's log to the channel, which would otherwise mark every line as an error. */
export function copyLog(input: Readable, log: vscode.LogOutputChannel): void {
  createInterface({ input }).on("line", (line) => {
    const [, level, message = line] = LINE.exec(line) ?? [];
    if (level === "WARN") log.warn(message);
    else if (level === "ERROR" || level === undefined) log.error(message);
    // The channel must not hide what `LASTLEAF_LOG` has asked for.
    else log.info(message);
  });
}
