import * as vscode from "vscode";
import { LanguageClient, State } from "vscode-languageclient/node";
import { messageOf } from "./errors";
import { LANGUAGE } from "./language";
import { lensMiddleware } from "./lenses";
import { explainFailure, findProgram, type Program, versionOf } from "./program";

/** The server's process across restarts. */
export class Server {
  private current: LanguageClient | undefined;
  private pendingStarts = 0;
  private transition = Promise.resolve();
  private readonly changed = new vscode.EventEmitter<void>();
  /** The server has started or stopped. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly extensionPath: string,
    readonly log: vscode.LogOutputChannel,
  ) {}

  get client(): LanguageClient | undefined {
    return this.current?.isRunning() ? this.current : undefined;
  }

  get isStarting(): boolean {
    return this.pendingStarts > 0 || this.current?.state === State.Starting;
  }

  restart(): Promise<void> {
    this.pendingStarts += 1;
    this.transition = this.stop().then(async () => {
      await this.start();
      this.pendingStarts -= 1;
      this.changed.fire();
    });
    return this.transition;
  }

  stop(): Promise<void> {
    this.transition = this.transition.then(async () => {
      const client = this.current;
      this.current = undefined;
      // A server that does not answer in time is ended by the client, which then rejects.
      await client?.dispose().catch((error: unknown) => {
        this.log.warn(messageOf(error));
      });
    });
    return this.transition;
  }

  private async start(): Promise<void> {
    const program = findProgram(this.extensionPath);
    try {
      this.log.info(`Starting ${await versionOf(program)} from ${program.command}`);
      this.current = this.createClient(program);
      await this.current.start();
    } catch (error) {
      this.log.error(`${program.command} did not start: ${messageOf(error)}`);
      void explainFailure(program, error);
    }
  }

  private createClient({ command, cwd }: Program): LanguageClient {
    const client = new LanguageClient(
      "lastleaf",
      "lastleaf",
      { command, args: ["serve"], options: { cwd } },
      {
        documentSelector: [{ language: LANGUAGE }],
        outputChannel: this.log,
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- the server registers for no changes itself
        synchronize: { configurationSection: "lastleaf" },
        middleware: lensMiddleware,
      },
    );
    // The client reports that it runs just before it opens the documents, so wait for the rest.
    client.onDidChangeState(() => {
      setImmediate(() => {
        this.changed.fire();
      });
    });
    return client;
  }
}
