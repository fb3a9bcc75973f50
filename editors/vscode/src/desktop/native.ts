// The entry of a package for one platform, which holds the server as a program.

import type { ExtensionContext } from "vscode";
import { activateWith } from "../extension";
import { bundledProgram, chosenProgram, ProgramRunner } from "./program";

export { deactivate } from "../extension";

export function activate(context: ExtensionContext): Promise<void> {
  return activateWith(context, (log) => {
    const program = chosenProgram(context.extensionPath) ?? bundledProgram(context.extensionPath);
    return new ProgramRunner(program, log);
  });
}
