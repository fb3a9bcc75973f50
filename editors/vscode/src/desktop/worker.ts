// What runs in the worker under Node.js.

import { lstatSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { serve } from "../worker/serve";

/** A broken link takes its name too. A name that cannot be looked up counts as free. */
function hasFile(uri: string): boolean {
  try {
    lstatSync(new URL(uri));
    return true;
  } catch {
    return false;
  }
}

parentPort?.on(
  "message",
  serve({ post: (message) => parentPort?.postMessage(message), defer: setImmediate, hasFile }),
);
