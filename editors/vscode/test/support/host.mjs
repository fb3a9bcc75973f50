// Which package the tests install, and where VS Code runs it. LASTLEAF_HOST chooses.

import fs from "node:fs";
import path from "node:path";

const root = path.resolve(import.meta.dirname, "..", "..");
const NATIVE = { file: /^lastleaf-.*\.vsix$/, script: "package" };
const UNIVERSAL = { file: /^lastleaf\.vsix$/, script: "package:universal" };
const HOSTS = {
  native: { ...NATIVE, server: "server/lastleaf" },
  universal: { ...UNIVERSAL, server: "server/lastleaf.wasm", bundles: "dist" },
  browser: {
    ...UNIVERSAL,
    bundles: "dist/web",
    settings: { "remote.extensionKind": { "lastleaf.lastleaf": ["web"] } },
  },
};

const name = process.env.LASTLEAF_HOST ?? "native";
if (!(name in HOSTS)) throw new Error(`LASTLEAF_HOST must be one of ${Object.keys(HOSTS).join(", ")}.`);
export const HOST = { name, ...HOSTS[name] };

export function findPackage() {
  const file = fs.readdirSync(root).find((file) => HOST.file.test(file));
  if (!file) throw new Error(`There is no .vsix to test. Run \`npm run ${HOST.script}\` first.`);
  return path.join(root, file);
}

/** The program that `npm run package` has bundled. */
export const PROGRAM = path.join(root, "dist", "native", "server", "lastleaf");
