// Bundles the extension's scripts with the libraries that they use.

import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const root = path.resolve(import.meta.dirname, "..", "..");
const PREVIEW = { entryPoints: ["webview/preview.ts", "webview/preview.css"] };

export const NATIVE_BUNDLES = [
  PREVIEW,
  { platform: "node", entryPoints: { extension: "src/desktop/native.ts" } },
];

/** `loader` is the JavaScript that wasm-bindgen has written for the module. */
export function universalBundles(loader) {
  const alias = { "lastleaf-wasm": loader };
  return [
    PREVIEW,
    {
      platform: "node",
      alias,
      entryPoints: { extension: "src/desktop/universal.ts", worker: "src/desktop/worker.ts" },
    },
    { format: "cjs", entryPoints: { "web/extension": "src/web/extension.ts" } },
    { alias, entryPoints: { "web/worker": "src/web/worker.ts" } },
  ];
}

/** Returns the npm packages that have gone into the bundles. */
export async function writeBundles(bundles, outdir) {
  const shared = {
    absWorkingDir: root,
    bundle: true,
    external: ["vscode"],
    minify: true,
    metafile: true,
    outdir,
    target: "es2022",
  };
  const results = await Promise.all(bundles.map((bundle) => build({ ...shared, ...bundle })));
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = inputs.flatMap((input) => input.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((folder) => describe(path.join(root, folder)));
}

function describe(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  return { name, version, license, folder };
}
