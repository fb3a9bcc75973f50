const DRIVE_OR_HOST = /^([a-z]:|\/\/[^/]+)\//i;

/**
 * Turns a key of `lastleaf.readings` into a pattern for a file's whole path. As in the server, a backslash
 * separates folders on every platform, and a glob that is no absolute path matches at any depth.
 */
export function patternFor(key: string): string {
  const glob = key.replaceAll("\\", "/");
  // VS Code matches against a path whose drive's letter or host is in lower case.
  if (DRIVE_OR_HOST.test(glob)) return glob.replace(DRIVE_OR_HOST, (start) => start.toLowerCase());
  if (glob.startsWith("/")) return glob;
  return `**/${glob.replace(/^\.\//, "")}`;
}
