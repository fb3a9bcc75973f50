// The licences of the bundled libraries ask that their notices travel with their code.

import fs from "node:fs";
import path from "node:path";
import { standardLibraryNotices } from "./cargo.mjs";

const NOTICE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice)/i;
const RULE = "=".repeat(80);
const OPENING = `This package holds code from the libraries below, and from Rust's standard library, which is
copyright The Rust Project Contributors, under MIT OR Apache-2.0.
`;

/** Each library has a `name`, a `version`, a `license` and the `folder` of its source. */
export function writeNotices(libraries, destination) {
  fs.writeFileSync(path.join(destination, "NOTICES.txt"), [OPENING, ...libraries.map(noticeOf)].join("\n"));
  const ofRust = standardLibraryNotices();
  if (ofRust) fs.copyFileSync(ofRust, path.join(destination, "NOTICES-rust.html"));
}

function noticeOf({ name, version, license, folder }) {
  const files = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name));
  if (files.length === 0) throw new Error(`${name} ${version} has no licence file to put in the package.`);
  const texts = files.map((file) => fs.readFileSync(path.join(folder, file.name), "utf8"));
  return [RULE, `${name} ${version} (${license})`, RULE, "", ...texts].join("\n");
}
