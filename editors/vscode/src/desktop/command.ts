import type { PlatformPath } from "node:path";

/** Windows Explorer's "Copy as path" puts quotes around a path. */
const QUOTED = /^"(.*)"$/;
const IN_HOME = /^~[/\\]/;

export interface Folders {
  home: string;
  workspace: string | undefined;
}

/** What to run for a value of `lastleaf.server.path`. On Windows, Node.js adds a missing `.exe` itself. */
export function commandFor(setting: string, folders: Folders, path: PlatformPath): string | undefined {
  const chosen = setting.trim().replace(QUOTED, "$1");
  if (!chosen) return undefined;
  if (IN_HOME.test(chosen)) return path.join(folders.home, chosen.replace(IN_HOME, ""));
  const isBareName = path.basename(chosen) === chosen;
  if (isBareName || folders.workspace === undefined) return chosen;
  return path.resolve(folders.workspace, chosen);
}
