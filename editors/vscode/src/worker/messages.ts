// What the extension and its worker say to each other. LSP messages travel as JSON text, which is
// what the server reads and writes, and which is copied much faster than objects are.

export type ToWorker =
  { kind: "start"; module: Uint8Array; logLevel: string } | { kind: "message"; json: string };

export type FromWorker =
  | { kind: "message"; json: string }
  | { kind: "log"; line: string }
  | { kind: "stopped"; reason: string; isOutOfMemory: boolean };

export type Listener = (message: FromWorker) => void;

/** A worker of Node.js or of a browser. */
export interface Thread {
  postMessage(message: ToWorker): void;
  terminate(): unknown;
}

export type StartThread = (listener: Listener) => Promise<Thread>;
