import type { LogOutputChannel } from "vscode";
import type { BaseLanguageClient, LanguageClientOptions } from "vscode-languageclient";

export const PATH_SETTING = "lastleaf.server.path";

/** One way to run the server: as a program, or as a WebAssembly module in a worker. */
export interface Runner {
  /** Rejects if the server cannot run. */
  createClient(options: LanguageClientOptions): Promise<BaseLanguageClient>;
  /** Tells the user what went wrong, and what to do about it. */
  explainFailure(error: unknown): void;
}

/** This is asked at every start, since the setting may have changed. */
export type ChooseRunner = (log: LogOutputChannel) => Runner;
