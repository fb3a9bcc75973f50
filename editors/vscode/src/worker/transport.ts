// A language client's connection to a worker.

import {
  AbstractMessageReader,
  AbstractMessageWriter,
  type DataCallback,
  type Disposable,
  Emitter,
  type Message,
} from "vscode-languageclient";
import type { Thread } from "./messages";

export class WorkerReader extends AbstractMessageReader {
  private readonly received = new Emitter<Message>();

  listen(callback: DataCallback): Disposable {
    return this.received.event(callback);
  }

  receive(json: string): void {
    this.received.fire(JSON.parse(json) as Message);
  }

  /** The client then starts a new server, and opens the documents in it. */
  close(): void {
    this.fireClose();
  }
}

export class WorkerWriter extends AbstractMessageWriter {
  constructor(private readonly thread: Thread) {
    super();
  }

  write(message: Message): Promise<void> {
    this.thread.postMessage({ kind: "message", json: JSON.stringify(message) });
    return Promise.resolve();
  }

  end(): void {
    this.thread.terminate();
  }
}
