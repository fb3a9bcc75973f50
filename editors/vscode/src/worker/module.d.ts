// wasm-bindgen writes this module when the universal package is built. Its other side is in the
// crate, in `src/server/transport/worker.rs` and `src/server/platform/worker/`.
declare module "lastleaf-wasm" {
  export interface Host {
    send(json: string): void;
    log(line: string): void;
    panicked(message: string): void;
    readonly seesDisk: boolean;
    hasFile(uri: string): boolean;
  }

  export class Server {
    constructor(host: Host, logLevel: string);
    receive(json: Uint8Array): void;
    work(): void;
  }

  export function initSync(options: { module: Uint8Array }): void;
}
