import * as vscode from "vscode";

/** A line of the server's log starts with its level, which a program's line has after the time. */
const LINE = /^\S*\s*\b(ERROR|WARN|INFO|DEBUG|TRACE) (.*)$/s;

/** The server logs as much as the channel shows. */
export function levelOf(log: vscode.LogOutputChannel): string {
  if (log.logLevel === vscode.LogLevel.Trace) return "trace";
  if (log.logLevel === vscode.LogLevel.Debug) return "debug";
  return "info";
}

/** Copies a line of the server's log to the channel, which would otherwise mark it as an error. */
export function copyLine(line: string, log: vscode.LogOutputChannel): void {
  const [, level, message = line] = LINE.exec(line) ?? [];
  if (level === "WARN") log.warn(message);
  else if (level === "ERROR" || level === undefined) log.error(message);
  // The channel must not hide what `LASTLEAF_LOG` has asked for.
  else log.info(message);
}
