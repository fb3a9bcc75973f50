// How the user chooses a file's reading, and how the choice reaches the server again after a restart.

import * as vscode from "vscode";
import { ExecuteCommandRequest, type BaseLanguageClient } from "vscode-languageclient";
import { messageOf, withoutLinks } from "../errors";
import { READ_AS, READINGS, RESUME_READING } from "../protocol";
import { AUTO, type Memory } from "./memory";

interface Item extends vscode.QuickPickItem {
  reading?: string;
}

export async function readAs(
  client: BaseLanguageClient,
  memory: Memory,
  file: vscode.Uri,
  reading: string,
): Promise<void> {
  try {
    await send(client, READ_AS, file, reading);
    await memory.set(file, reading);
  } catch (error) {
    void vscode.window.showErrorMessage(withoutLinks(messageOf(error)));
  }
}

/** The server forgets a choice when its file is closed, and may not guess again what it did before. */
export async function restore(
  client: BaseLanguageClient,
  memory: Memory,
  document: vscode.TextDocument,
): Promise<void> {
  const [chosen, shown] = [memory.get(document.uri) ?? AUTO, memory.lastShown(document)];
  if (chosen !== AUTO) await send(client, READ_AS, document.uri, chosen);
  else if (shown !== undefined) await send(client, RESUME_READING, document.uri, shown);
}

/** Runs one of the server's commands that take a file and a reading. */
export async function send(
  client: BaseLanguageClient,
  command: string,
  file: vscode.Uri,
  reading: string,
): Promise<void> {
  const uri = client.code2ProtocolConverter.asUri(file);
  await client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [uri, reading] });
}

/** Lets the user pick a reading or type one. */
export async function ask(client: BaseLanguageClient, file: vscode.Uri): Promise<string | undefined> {
  const textDocument = { uri: client.code2ProtocolConverter.asUri(file) };
  const choices = (await client.sendRequest(READINGS, { textDocument })) ?? [];
  const items: Item[] = choices.map(({ reading, title, fits }) => ({
    reading,
    label: title,
    description: fits ? "fits" : reading,
  }));
  items.push({ label: "Type a layout…", alwaysShow: true });
  const picked = await vscode.window.showQuickPick(items, {
    title: "How should lastleaf read this file?",
    matchOnDescription: true,
  });
  if (!picked || picked.reading !== undefined) return picked?.reading;
  return vscode.window.showInputBox({
    title: "The file's lines, in order",
    value: choices.find(({ reading }) => reading.includes(","))?.reading ?? "n, edges",
    prompt:
      "The parts are tests, a header such as n q, edges, parents, parent-lines, children, left-right, values, skip q and rest.",
  });
}
