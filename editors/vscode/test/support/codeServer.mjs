// A code-server on loopback, with the packaged extension in a throwaway profile.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./eventually.mjs";
import { findPackage, HOST } from "./host.mjs";
import { findCodeServer } from "./tools.mjs";

const HOUR_MS = 3_600_000;
const SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "workbench.editorLargeFileConfirmation": 1024,
  // The mouse rests where it has clicked, and a tooltip there would cover the next click's target for good.
  "workbench.hover.delay": HOUR_MS,
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
  ...HOST.settings,
};

// The server has a process group of its own, so an interrupt reaches it only by our exit handler.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

export async function startCodeServer(home, { settings, isTrusted }) {
  const program = findCodeServer();
  const [data, extensions] = ["data", "extensions"].map((name) => path.join(home, name));
  const profile = ["--user-data-dir", data, "--extensions-dir", extensions];
  // conda's wrapper runs whichever `node` it finds, and needs the one that lies beside it.
  const PATH = [path.dirname(fs.realpathSync(program)), process.env.PATH].join(path.delimiter);
  // Nothing else is inherited: variables of an enclosing VS Code would send commands to it.
  const env = { PATH, HOME: home, EXTENSIONS_GALLERY: "{}" };

  const userSettings = path.join(data, "User", "settings.json");
  fs.mkdirSync(path.dirname(userSettings), { recursive: true });
  fs.writeFileSync(userSettings, JSON.stringify({ ...SETTINGS, ...settings }, null, 4));
  // conda's wrapper does not quote its arguments, and the repository's path may hold spaces.
  const copy = path.join(home, "lastleaf.vsix");
  fs.copyFileSync(findPackage(), copy);
  execFileSync(program, [...profile, "--install-extension", copy], { env, stdio: "pipe" });

  const options = [
    "--auth",
    "none",
    "--bind-addr",
    "127.0.0.1:0",
    "--disable-telemetry",
    "--disable-update-check",
  ];
  if (isTrusted) options.push("--disable-workspace-trust");
  const child = spawn(program, [...profile, ...options], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));

  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
  };
  process.once("exit", kill);
  const stop = async () => {
    kill();
    await exited;
  };
  try {
    const host = await eventually(() => {
      const address = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(output);
      if (!address) throw new Error(`code-server did not start:\n${output}`);
      return address[1];
    });
    return { host, extensions, userSettings, backups: path.join(data, "User", "Backups"), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
