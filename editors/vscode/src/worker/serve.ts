// Runs the server's WebAssembly module inside a worker.

import { type Host, initSync, Server } from "lastleaf-wasm";
import { messageOf } from "../errors";
import type { Listener, ToWorker } from "./messages";

/** What differs between Node.js and a browser. */
export interface Surroundings {
  post: Listener;
  /** Calls `work` after the messages that are waiting. */
  defer: (work: () => void) => void;
  /** A browser has no disk to look at. */
  hasFile?: (uri: string) => boolean;
}

/** Returns the function that takes the extension's messages. */
export function serve({ post, defer, hasFile }: Surroundings): (message: ToWorker) => void {
  const encoder = new TextEncoder();
  let server: Server | undefined;
  let panic: string | undefined;
  let isWorkDue = false;

  const host: Host = {
    send(json) {
      post({ kind: "message", json });
    },
    log(line) {
      post({ kind: "log", line });
    },
    panicked(message) {
      panic = message;
    },
    seesDisk: hasFile !== undefined,
    hasFile: (uri) => hasFile?.(uri) ?? false,
  };

  /** A module that has trapped is in no known state, so it is never called again. */
  function guarded(call: () => void): void {
    try {
      call();
    } catch (error) {
      server = undefined;
      const trap = messageOf(error);
      post({ kind: "stopped", reason: panic ?? trap, isOutOfMemory: isOutOfMemory(trap, panic) });
    }
  }

  function work(): void {
    isWorkDue = false;
    guarded(() => server?.work());
  }

  return (message) => {
    if (message.kind === "start") {
      guarded(() => {
        initSync({ module: message.module });
        server = new Server(host, message.logLevel);
      });
      return;
    }
    guarded(() => server?.receive(encoder.encode(message.json)));
    // The server sees all the waiting messages at once, so that it can skip stale work.
    if (!isWorkDue) defer(work);
    isWorkDue = true;
  };
}

/** Rust aborts without a panic when it gets no memory, and panics when it would need over 2 GiB at once. */
function isOutOfMemory(trap: string, panic: string | undefined): boolean {
  return panic === undefined ? /unreachable/i.test(trap) : panic.includes("capacity overflow");
}
