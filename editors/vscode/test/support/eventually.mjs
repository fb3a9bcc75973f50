import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** How long to wait for anything, in milliseconds. The variable is in seconds. */
export const PATIENCE = Number(process.env.LASTLEAF_TEST_PATIENCE ?? 90) * 1000;

/** Retries a check until it stops throwing, and returns its result. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

/** Waits until `read` gives a value, or text that matches a pattern. */
export function becomes(read, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.deepEqual;
  return eventually(async () => compare(await read(), expected));
}
