import type * as vscode from "vscode";
import {
  BaseLanguageClient,
  type LanguageClientOptions,
  type MessageTransports,
} from "vscode-languageclient";
import { copyLine, levelOf } from "../log";
import type { StartThread, Thread } from "./messages";
import { Refusals } from "./refusals";
import { WorkerReader, WorkerWriter } from "./transport";

/** The client of a server in a worker. Each start, also one after a crash, gets a new worker. */
export class WorkerClient extends BaseLanguageClient {
  private thread: Thread | undefined;
  private readonly refusals: Refusals;

  constructor(
    private readonly module: Uint8Array,
    private readonly startThread: StartThread,
    private readonly log: vscode.LogOutputChannel,
    options: LanguageClientOptions,
  ) {
    const refusals = new Refusals(() => this);
    super("lastleaf", "lastleaf", { ...options, middleware: refusals.around(options.middleware) });
    this.refusals = refusals;
  }

  protected async createMessageTransports(): Promise<MessageTransports> {
    const reader = new WorkerReader();
    const thread = await this.startThread((message) => {
      if (message.kind === "message") {
        reader.receive(message.json);
      } else if (message.kind === "log") {
        copyLine(message.line, this.log);
      } else {
        thread.terminate();
        this.noteCrash(message.reason, message.isOutOfMemory);
        reader.close();
      }
    });
    this.thread = thread;
    thread.postMessage({ kind: "start", module: this.module, logLevel: levelOf(this.log) });
    return { reader, writer: new WorkerWriter(thread) };
  }

  private noteCrash(reason: string, isOutOfMemory: boolean): void {
    if (isOutOfMemory) {
      this.log.error("The server has run out of memory.");
      this.refusals.refuseLargest();
    } else {
      this.log.error(`The server has stopped: ${reason}`);
    }
  }

  /** A worker that is too busy to answer in time is ended too. */
  override async dispose(timeout?: number): Promise<void> {
    try {
      await super.dispose(timeout);
    } finally {
      this.thread?.terminate();
      this.refusals.dispose();
    }
  }
}
