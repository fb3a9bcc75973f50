// Finds what the tests run, or says what is missing.

import fs from "node:fs";
import path from "node:path";

function findProgram(variable, names, advice) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const wanted = process.env[variable] ? [process.env[variable]] : names;
  const found = wanted
    .flatMap((name) => (name.includes(path.sep) ? [name] : folders.map((folder) => path.join(folder, name))))
    .find((file) => fs.existsSync(file));
  if (!found)
    throw new Error(`${wanted[0]} was not found. ${advice}, and put it on PATH or in $${variable}.`);
  return path.resolve(found);
}

export const findCodeServer = () =>
  findProgram("CODE_SERVER", ["code-server"], "Install code-server (conda-forge has it)");

export const findChromium = () =>
  findProgram("CHROMIUM", ["chromium", "chromium-browser"], "Install Chromium (`apt-get install chromium`)");
