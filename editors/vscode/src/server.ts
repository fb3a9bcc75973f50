import * as vscode from "vscode";
import {
  type BaseLanguageClient,
  DidChangeConfigurationNotification,
  InlayHintRequest,
  type Middleware,
  type Position,
  State,
} from "vscode-languageclient";
import { isFile, isUntitled } from "./documents";
import { messageOf } from "./errors";
import { SELECTOR } from "./language";
import { lensMiddleware } from "./lenses";
import type { View } from "./preview/messages";
import { CHOOSE_READING, CONVERT, READ_AS, SET_ROOT, SET_VIEW } from "./protocol";
import { Choices } from "./readings/choices";
import { playInCopy, saveCreatedFiles } from "./readings/conversion";
import type { Memory } from "./readings/memory";
import type { ChooseRunner } from "./runner";

const REPEAT_REFRESH_MS = 300;

/** The server across restarts. */
export class Server {
  private current: BaseLanguageClient | undefined;
  private hintRefreshes: vscode.Disposable | undefined;
  private hasBeenStarted = false;
  private pendingStarts = 0;
  private transition = Promise.resolve();
  private readonly changed = new vscode.EventEmitter<void>();
  /** The server has started or stopped, or its answers have changed without an edit. */
  readonly onDidChange = this.changed.event;
  readonly choices: Choices;

  constructor(
    private readonly chooseRunner: ChooseRunner,
    readonly log: vscode.LogOutputChannel,
    memory: Memory,
  ) {
    this.choices = new Choices(() => this.client, memory, log);
    this.choices.onDidChange(() => {
      this.changed.fire();
    });
  }

  get client(): BaseLanguageClient | undefined {
    return this.current?.isRunning() ? this.current : undefined;
  }

  get isStarting(): boolean {
    return this.pendingStarts > 0 || this.current?.state === State.Starting;
  }

  /** Something has needed the server, whether or not it runs now. */
  get isWanted(): boolean {
    return this.hasBeenStarted;
  }

  restart(): Promise<void> {
    this.hasBeenStarted = true;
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
      // A request that has begun in this turn must take its connection before the client stops.
      // Otherwise the client tells the user that the server has failed to start.
      await new Promise((resolve) => setTimeout(resolve));
      // A server that does not answer in time is ended by the client, which then rejects.
      await client?.dispose().catch((error: unknown) => {
        this.log.warn(messageOf(error));
      });
    });
    return this.transition;
  }

  /**
   * The client could do this by itself, but it would also write to a server that the same change
   * stops, and report that as a failure to start.
   */
  async sendSettings(): Promise<void> {
    await this.transition;
    if (!this.current?.needsStop()) return;
    await this.current.sendNotification(DidChangeConfigurationNotification.type, { settings: settings() });
  }

  private async start(): Promise<void> {
    const runner = this.chooseRunner(this.log);
    try {
      const client: BaseLanguageClient = await runner.createClient({
        documentSelector: SELECTOR,
        outputChannel: this.log,
        initializationOptions: settings,
        middleware: this.middleware(() => client),
      });
      // The client reports that it runs just before it opens the documents, so wait for the rest.
      client.onDidChangeState(() => {
        setTimeout(() => {
          this.changed.fire();
        });
      });
      this.current = client;
      await client.start();
    } catch (error) {
      runner.explainFailure(error);
    }
  }

  private middleware(client: () => BaseLanguageClient): Middleware {
    return {
      ...lensMiddleware,
      didOpen: async (document, next) => {
        const opening = next(document);
        // A request waits for all pending openings, of which this is one, so it cannot be awaited.
        this.choices.restore(document, opening);
        await opening;
        this.followHintRefreshes(client(), document);
      },
      // Nobody can mend the old side of a diff, so its mistakes do not belong among the problems.
      handleDiagnostics: (uri, diagnostics, next) => {
        if (isFile(uri) || isUntitled(uri)) next(uri, diagnostics);
      },
      workspace: { handleApplyEdit: saveCreatedFiles },
      // The choices in lenses and code actions must be remembered like any other.
      executeCommand: (command, args, next): unknown => {
        const file = () => vscode.Uri.parse(String(args[0]));
        switch (command) {
          case CHOOSE_READING:
            return this.choices.chooseReading(file());
          case READ_AS:
            return this.choices.readAs(file(), String(args[1]));
          case SET_VIEW:
            return this.choices.setView(file(), args[1] as View | null);
          case SET_ROOT:
            return this.choices.setRoot(file(), args[1] as string | null);
          case CONVERT:
            // With a position, the server would put a copy with a game on the disk.
            return args[2] ? playInCopy(client(), file(), args[2] as Position) : next(command, args);
          default:
            return lensMiddleware.executeCommand?.(command, args, next);
        }
      },
    };
  }

  /** The server asks for new hints once it has taken in a setting or a reading. */
  private followHintRefreshes(client: BaseLanguageClient, document: vscode.TextDocument): void {
    // The provider is registered in the same turn as the first documents are opened, but after them.
    setTimeout(() => {
      const provider = client.getFeature(InlayHintRequest.method).getProvider(document);
      if (!provider) return;
      this.hintRefreshes?.dispose();
      let isRepeat = false;
      this.hintRefreshes = provider.onDidChangeInlayHints.event(() => {
        if (isRepeat) return;
        this.changed.fire();
        // VS Code does not listen while it waits for hints, and those may be from before the change.
        setTimeout(() => {
          isRepeat = true;
          provider.onDidChangeInlayHints.fire();
          isRepeat = false;
        }, REPEAT_REFRESH_MS);
      });
      this.changed.fire();
    });
  }
}

function settings(): object {
  return { lastleaf: vscode.workspace.getConfiguration().get<unknown>("lastleaf") };
}
