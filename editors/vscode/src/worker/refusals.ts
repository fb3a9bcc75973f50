// A WebAssembly module has at most 4 GiB of memory, and stops when that is full. It cannot say so
// itself, so the extension keeps the file that is to blame away from the next worker.

import * as vscode from "vscode";
import {
  type BaseLanguageClient,
  DidOpenTextDocumentNotification,
  type Middleware,
} from "vscode-languageclient";
import { lengthOf } from "../documents";
import { isTree } from "../language";

const MESSAGE =
  "the universal package has only 4 GiB of memory for all open trees, and this file does not fit\n" +
  "close other large trees and restart the server, or set lastleaf.server.path to a lastleaf program";
/** A refused file is tried again once it has shrunk to this share of its length. */
const RETRY_SHARE = 0.5;

export class Refusals implements vscode.Disposable {
  /** The length that each refused document had at the time. */
  private readonly lengths = new Map<vscode.TextDocument, number>();
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("lastleaf");

  constructor(private readonly client: () => BaseLanguageClient) {}

  dispose(): void {
    this.diagnostics.dispose();
  }

  refuseLargest(): void {
    const served = vscode.workspace.textDocuments.filter((it) => isTree(it) && !this.lengths.has(it));
    const [largest] = served.sort((a, b) => lengthOf(b) - lengthOf(a));
    if (!largest) return;
    const diagnostic = new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), MESSAGE);
    diagnostic.code = "too-large";
    diagnostic.source = "lastleaf";
    this.diagnostics.set(largest.uri, [diagnostic]);
    this.lengths.set(largest, lengthOf(largest));
  }

  /** Adds to `inner` that the server hears nothing of a refused document. */
  around(inner: Middleware = {}): Middleware {
    return {
      ...inner,
      didOpen: async (document, next) => {
        if (this.lengths.has(document)) return;
        await (inner.didOpen ? inner.didOpen(document, next) : next(document));
      },
      didChange: async (change, next) => {
        const refusedLength = this.lengths.get(change.document);
        if (refusedLength === undefined) {
          await next(change);
        } else if (lengthOf(change.document) <= refusedLength * RETRY_SHARE) {
          this.release(change.document);
          const openings = this.client().getFeature(DidOpenTextDocumentNotification.method);
          await openings.getProvider(change.document)?.send(change.document);
        }
      },
      didClose: async (document, next) => {
        if (this.lengths.has(document)) this.release(document);
        else await next(document);
      },
    };
  }

  private release(document: vscode.TextDocument): void {
    this.lengths.delete(document);
    this.diagnostics.delete(document.uri);
  }
}
