// Writes a .vsix into the extension's folder: for this platform, or with --universal for all of them.
// Each is put together in a folder of its own under dist/, since their manifests differ.

import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { NATIVE_BUNDLES, universalBundles, writeBundles } from "./packaging/bundles.mjs";
import { buildModule, linkedCrates, provideProgram, WASM } from "./packaging/cargo.mjs";
import { writeNotices } from "./packaging/notices.mjs";

const root = path.resolve(import.meta.dirname, "..");
const inRoot = (...parts) => path.join(root, ...parts);
const manifest = JSON.parse(fs.readFileSync(inRoot("package.json"), "utf8"));

/** Returns a new folder with what both packages hold. */
function stage(name, ownManifest) {
  const folder = inRoot("dist", name);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(path.join(folder, "server"), { recursive: true });
  for (const part of ["language", "media", "LICENSE"]) {
    fs.cpSync(inRoot(part), path.join(folder, part), { recursive: true });
  }
  // vsce takes images only from https addresses, and the screenshot has none.
  const readme = fs.readFileSync(inRoot("README.md"), "utf8").replace(/^!\[.*\s+/gm, "");
  fs.writeFileSync(path.join(folder, "README.md"), readme);
  fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify(ownManifest, null, 2));
  // Without this file, vsce warns that the package may hold too much.
  fs.writeFileSync(path.join(folder, ".vscodeignore"), "");
  return folder;
}

function pack(folder, file, target) {
  const packagePath = inRoot(file);
  return createVSIX({ cwd: folder, packagePath, target, dependencies: false, allowMissingRepository: true });
}

function platformTarget() {
  const system = fs.existsSync("/etc/alpine-release") ? "alpine" : process.platform;
  return `${system}-${process.arch === "arm" ? "armhf" : process.arch}`;
}

async function packageForPlatform() {
  const program = fs.readFileSync(provideProgram());
  const folder = stage("native", { ...manifest, browser: undefined });
  const name = process.platform === "win32" ? "lastleaf.exe" : "lastleaf";
  fs.writeFileSync(path.join(folder, "server", name), program, { mode: 0o755 });
  const bundled = await writeBundles(NATIVE_BUNDLES, path.join(folder, "dist"));
  writeNotices([...linkedCrates(), ...bundled], folder);
  // People install `lastleaf-*.vsix`, so only one file may have such a name.
  for (const stale of fs.readdirSync(root).filter((file) => /^lastleaf-.*\.vsix$/.test(file))) {
    fs.rmSync(inRoot(stale));
  }
  const target = platformTarget();
  await pack(folder, `lastleaf-${target}-${manifest.version}.vsix`, target);
}

async function packageUniversal() {
  const { module, loader } = buildModule(inRoot("dist", "module"));
  const folder = stage("universal", manifest);
  fs.copyFileSync(module, path.join(folder, "server", "lastleaf.wasm"));
  const bundled = await writeBundles(universalBundles(loader), path.join(folder, "dist"));
  writeNotices([...linkedCrates(WASM), ...bundled], folder);
  await pack(folder, "lastleaf.vsix");
}

const { values } = parseArgs({ options: { universal: { type: "boolean" } } });
await (values.universal ? packageUniversal() : packageForPlatform());
