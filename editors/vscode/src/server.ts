import * as vscode from "vscode";
import {
  type BaseLanguageClient,
  DidChangeConfigurationNotification,
  InlayHintRequest,
  type Middleware,
  type Range,
  State,
} from "vscode-languageclient";
import { isFile, isUntitled } from "./documents";
import { messageOf, withoutLinks } from "./errors";
import { SELECTOR } from "./language";
import { lensMiddleware } from "./lenses";
import { CHOOSE_READING, READ_AS, READING, type Reading } from "./protocol";
import { ask, readAs, restore } from "./readings/choice";
import { saveCreatedFiles } from "./readings/conversion";
import type { Memory } from "./readings/memory";
import type { ChooseRunner } from "./runner";

/** The server across restarts. */
export class Server {
  private current: BaseLanguageClient | undefined;
  private hintRefreshes: vscode.Disposable | undefined;
  private hasBeenStarted = false;
  private pendingStarts = 0;
  private transition = Promise.resolve();
  /** Each document's last request to have its reading again. */
  private readonly restorations = new WeakMap<vscode.TextDocument, Promise<void>>();
  private readonly changed = new vscode.EventEmitter<void>();
  /** The server has started or stopped, or its answers have changed without an edit. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly chooseRunner: ChooseRunner,
    readonly log: vscode.LogOutputChannel,
    private readonly memory: Memory,
  ) {}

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

  async chooseReading(file: vscode.Uri): Promise<void> {
    try {
      const reading = this.client && (await ask(this.client, file));
      if (this.client && reading) await readAs(this.client, this.memory, file, reading);
    } catch (error) {
      void vscode.window.showErrorMessage(withoutLinks(`The server listed no readings: ${messageOf(error)}`));
    }
  }

  /**
   * How a document is read. The server only guesses until it has been sent the remembered reading, so
   * this waits for that, and asks again if the document has been reopened meanwhile.
   */
  async readingOf(document: vscode.TextDocument, range: Range): Promise<Reading | null> {
    const restoration = this.restorations.get(document);
    await restoration;
    const { client } = this;
    if (!client) return null;
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const reading = await client.sendRequest(READING, { textDocument, range });
    return restoration === this.restorations.get(document) ? reading : this.readingOf(document, range);
  }

  /** Sends the reading that is remembered for a document that the server already has. */
  restoreReading(document: vscode.TextDocument): void {
    if (this.client) this.restoreAfter(Promise.resolve(), this.client, document);
  }

  private restoreAfter(
    opening: Promise<void>,
    client: BaseLanguageClient,
    document: vscode.TextDocument,
  ): void {
    const restoration = opening
      .then(() => restore(client, this.memory, document))
      .catch((error: unknown) => {
        this.log.warn(messageOf(error));
      });
    this.restorations.set(document, restoration);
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
        this.restoreAfter(opening, client(), document);
        await opening;
        this.followHintRefreshes(client(), document);
      },
      // Nobody can mend the old side of a diff, so its mistakes do not belong among the problems.
      handleDiagnostics: (uri, diagnostics, next) => {
        if (isFile(uri) || isUntitled(uri)) next(uri, diagnostics);
      },
      workspace: { handleApplyEdit: saveCreatedFiles },
      executeCommand: (command, args, next): unknown => {
        if (command !== READ_AS && command !== CHOOSE_READING) {
          return lensMiddleware.executeCommand?.(command, args, next);
        }
        const file = vscode.Uri.parse(String(args[0]));
        return command === READ_AS
          ? readAs(client(), this.memory, file, String(args[1]))
          : this.chooseReading(file);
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
      this.hintRefreshes = provider.onDidChangeInlayHints.event(() => {
        this.changed.fire();
      });
      this.changed.fire();
    });
  }
}

function settings(): object {
  return { lastleaf: vscode.workspace.getConfiguration().get<unknown>("lastleaf") };
}
