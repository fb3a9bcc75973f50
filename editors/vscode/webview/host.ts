import type { FromPage, PageState } from "../src/preview/messages";

export const host = acquireVsCodeApi<PageState>();

export function send(message: FromPage): void {
  host.postMessage(message);
}

export function remember(change: PageState): void {
  host.setState({ ...host.getState(), ...change });
}
