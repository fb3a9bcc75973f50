import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { READINGS } from "../protocol";

interface Item extends vscode.QuickPickItem {
  reading?: string;
}

/** Lets the user pick a reading or type one. */
export async function pickReading(client: BaseLanguageClient, file: vscode.Uri): Promise<string | undefined> {
  const textDocument = { uri: client.code2ProtocolConverter.asUri(file) };
  const choices = (await client.sendRequest(READINGS, { textDocument })) ?? [];
  const items: Item[] = choices.map(({ reading, title, fits, current }) => {
    const description = fits ? "fits" : reading;
    return {
      reading,
      label: title,
      description: current ? `current · ${description}` : description,
      iconPath: new vscode.ThemeIcon(current ? "check" : "blank"),
    };
  });
  items.push({ label: "Type a layout…", alwaysShow: true, iconPath: new vscode.ThemeIcon("blank") });
  const picked = await vscode.window.showQuickPick(items, {
    title: "How should lastleaf read this file?",
    matchOnDescription: true,
  });
  if (!picked || picked.reading !== undefined) return picked?.reading;
  return vscode.window.showInputBox({
    title: "The file's lines, in order",
    value: choices.find(({ reading }) => reading.includes(","))?.reading ?? "n, edges",
    prompt:
      "The parts are tests, a header such as n q, edges, parents, parent-lines, children, left-right, values, queries q(u v), skip q and rest.",
  });
}
