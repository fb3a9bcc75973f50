// Writes a .vsix for this platform, with the server inside, into the extension's folder.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const root = path.resolve(import.meta.dirname, "..");
const inRoot = (...parts) => path.join(root, ...parts);

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Cargo says where the program is, which covers every way to move its target folder. */
function buildServer() {
  const options = ["--release", "--locked", "--message-format=json-render-diagnostics"];
  let report;
  try {
    report = execFileSync("cargo", ["build", ...options], {
      cwd: inRoot("..", ".."),
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: Infinity,
    });
  } catch (error) {
    fail(
      error.code === "ENOENT"
        ? "cargo is missing: install Rust, or set LASTLEAF_BINARY to a built server."
        : "The server did not build.",
    );
  }
  const messages = report
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return messages.find(({ target, executable }) => executable && target.name === "lastleaf").executable;
}

function prebuiltServer(given) {
  const file = path.resolve(process.env.INIT_CWD ?? ".", given);
  return fs.existsSync(file) ? file : fail(`LASTLEAF_BINARY is ${file}, which does not exist.`);
}

function bundleServer(program) {
  const contents = fs.readFileSync(program);
  fs.rmSync(inRoot("server"), { recursive: true, force: true });
  fs.mkdirSync(inRoot("server"));
  const name = process.platform === "win32" ? "lastleaf.exe" : "lastleaf";
  fs.writeFileSync(inRoot("server", name), contents, { mode: 0o755 });
}

/** Returns the files that went into the bundles. */
async function bundleScripts() {
  fs.rmSync(inRoot("dist"), { recursive: true, force: true });
  const shared = {
    absWorkingDir: root,
    bundle: true,
    minify: true,
    metafile: true,
    outdir: "dist",
    target: "es2022",
  };
  const results = await Promise.all([
    build({ ...shared, entryPoints: ["src/extension.ts"], platform: "node", external: ["vscode"] }),
    build({ ...shared, entryPoints: ["webview/preview.ts", "webview/preview.css"] }),
  ]);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

/** The bundled libraries' licences ask to travel with their code. */
function writeNotices(inputs) {
  const folders = inputs.flatMap((input) => input.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const notices = [...new Set(folders)].sort().flatMap((folder) =>
    fs
      .readdirSync(inRoot(folder))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map(
        (file) =>
          `${folder.split("node_modules/").at(-1)}\n\n${fs.readFileSync(inRoot(folder, file), "utf8")}`,
      ),
  );
  fs.writeFileSync(inRoot("dist", "NOTICES.txt"), notices.join("\n\n"));
}

/** vsce takes images only from https addresses, and the screenshot has none. */
function writeReadme() {
  const text = fs.readFileSync(inRoot("README.md"), "utf8");
  fs.writeFileSync(inRoot("dist", "README.md"), text.replace(/^!\[.*\s+/gm, ""));
}

function platformTarget() {
  const system = fs.existsSync("/etc/alpine-release") ? "alpine" : process.platform;
  return `${system}-${process.arch === "arm" ? "armhf" : process.arch}`;
}

const given = process.env.LASTLEAF_BINARY;
bundleServer(given ? prebuiltServer(given) : buildServer());
writeNotices(await bundleScripts());
writeReadme();
for (const stale of fs.readdirSync(root).filter((file) => /^lastleaf-.*\.vsix$/.test(file))) {
  fs.rmSync(inRoot(stale));
}
await createVSIX({
  cwd: root,
  target: platformTarget(),
  dependencies: false,
  allowMissingRepository: true,
  readmePath: "dist/README.md",
});
