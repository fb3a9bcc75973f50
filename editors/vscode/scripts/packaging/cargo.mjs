// Builds the server, as a program or as a WebAssembly module.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const CRATE = path.resolve(import.meta.dirname, "..", "..", "..", "..");
export const WASM = "wasm32-unknown-unknown";
const NO_CRATES = "cargo could not list the server's crates, whose licence notices the package needs.";

function fail(...lines) {
  console.error(lines.join("\n"));
  process.exit(1);
}

/** Returns what the program has printed, or `undefined` if it is missing or has failed. */
function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: CRATE,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.trim() : undefined;
}

/** Cargo says where its files are, which covers every way to move its target folder. */
function build(...command) {
  const options = ["--release", "--locked", "--message-format=json-render-diagnostics"];
  const report = outputOf("cargo", [...command, ...options]) ?? fail("The server did not build.");
  const messages = report.split("\n").map((line) => JSON.parse(line));
  return messages.filter(
    ({ reason, target }) => reason === "compiler-artifact" && target.name === "lastleaf",
  );
}

function askCargo(...command) {
  return outputOf("cargo", [...command, "--locked"]) ?? fail(NO_CRATES);
}

function hostTarget() {
  const match = /^host: (.*)$/m.exec(outputOf("rustc", ["-vV"]) ?? "");
  if (!match) fail(NO_CRATES);
  return match[1];
}

/** The crates whose code is in the server for a target. */
export function linkedCrates(target = hostTarget()) {
  const tree = askCargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(askCargo("metadata", "--format-version", "1", "--filter-platform", target));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      license,
      folder: path.dirname(manifest_path),
    }));
}

/** Rust's own notices for its standard library, if this installation of Rust has them. */
export function standardLibraryNotices() {
  const sysroot = outputOf("rustc", ["--print", "sysroot"]) ?? "";
  const file = path.join(sysroot, "share", "doc", "rust", "COPYRIGHT-library.html");
  return fs.existsSync(file) ? file : undefined;
}

/** Returns the path of the program, which is built unless LASTLEAF_BINARY names it. */
export function provideProgram() {
  if (process.env.LASTLEAF_BINARY) {
    const file = path.resolve(process.env.INIT_CWD ?? ".", process.env.LASTLEAF_BINARY);
    return fs.existsSync(file) ? file : fail(`LASTLEAF_BINARY is ${file}, which does not exist.`);
  }
  if (!outputOf("cargo", ["--version"])) fail("cargo is missing: install Rust.");
  return build("build").find(({ executable }) => executable).executable;
}

/** Names all that is missing at once, and before the long build. */
function requireWasmTools() {
  if (!outputOf("cargo", ["--version"])) fail("cargo is missing: install Rust.");
  const advice = [];
  const library = outputOf("rustc", ["--print", "target-libdir", "--target", WASM]);
  if (!library || !fs.existsSync(library)) {
    advice.push("Rust's WebAssembly target is missing. Install it with:", `  rustup target add ${WASM}`);
  }
  // The tool reads only modules that were built with its own version of the library.
  const id = outputOf("cargo", ["pkgid", "wasm-bindgen"]) ?? fail("Cargo.lock could not be read.");
  const version = id.split("@").at(-1);
  const installed = outputOf("wasm-bindgen", ["--version"]);
  if (installed?.split(" ")[1] !== version) {
    const problem = installed ? `is needed, but PATH has ${installed}` : "is missing";
    advice.push(
      `wasm-bindgen ${version} ${problem}. Install it with:`,
      `  cargo install wasm-bindgen-cli --version ${version}`,
    );
  }
  if (advice.length > 0) fail(...advice);
}

/** Writes the module and the JavaScript that loads it into `folder`, and returns their paths. */
export function buildModule(folder) {
  requireWasmTools();
  const [{ filenames }] = build("rustc", "--lib", "--crate-type", "cdylib", "--target", WASM);
  const built = filenames.find((file) => file.endsWith(".wasm"));
  const options = ["--target", "web", "--omit-default-module-path", "--no-typescript", "--out-dir", folder];
  if (outputOf("wasm-bindgen", [...options, built]) === undefined) fail("wasm-bindgen has failed.");
  return { module: path.join(folder, "lastleaf_bg.wasm"), loader: path.join(folder, "lastleaf.js") };
}
