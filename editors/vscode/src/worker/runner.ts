import * as vscode from "vscode";
import type { LanguageClientOptions } from "vscode-languageclient";
import { messageOf } from "../errors";
import { withoutLinks } from "../notifications";
import type { Runner } from "../runner";
import { WorkerClient } from "./client";
import type { StartThread } from "./messages";

/** Runs the universal package's server, which is a WebAssembly module. */
export class WorkerRunner implements Runner {
  constructor(
    private readonly extension: vscode.Uri,
    private readonly log: vscode.LogOutputChannel,
    private readonly startThread: StartThread,
  ) {}

  async createClient(options: LanguageClientOptions): Promise<WorkerClient> {
    const file = vscode.Uri.joinPath(this.extension, "server", "lastleaf.wasm");
    this.log.info(`Starting ${file.toString()} in a worker`);
    return new WorkerClient(await vscode.workspace.fs.readFile(file), this.startThread, this.log, options);
  }

  explainFailure(error: unknown): void {
    const problem = `The lastleaf server did not start: ${messageOf(error).trim()}.`;
    this.log.error(problem);
    void vscode.window.showErrorMessage(withoutLinks(`${problem} Install the extension again.`));
  }
}
