import type { FromPage } from "../src/preview/messages";

export const host = acquireVsCodeApi<{ solverAnswers: boolean }>();

export function send(message: FromPage): void {
  host.postMessage(message);
}
