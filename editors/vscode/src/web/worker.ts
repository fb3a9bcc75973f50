// What runs in the worker in a browser.

import type { ToWorker } from "../worker/messages";
import { serve } from "../worker/serve";

const receive = serve({
  post: (message) => {
    postMessage(message);
  },
  defer: (work) => setTimeout(work),
});
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  receive(data);
});
