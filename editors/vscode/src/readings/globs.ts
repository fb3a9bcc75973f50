const DRIVE = /^[a-z]:\//i;

/**
 * Turns a key of `lastleaf.readings` into a pattern for a file's whole path. As in the server, a backslash
 * separates folders on every platform, and a glob that is no absolute path matches at any depth.
 */
export function patternFor(key: string): string {
  const glob = key.replaceAll("\\", "/");
  // VS Code matches against a path whose drive's letter is in lower case.
  if (DRIVE.test(glob)) return glob.charAt(0).toLowerCase() + glob.slice(1);
  if (glob.startsWith("/")) return glob;
  return `**/${glob.replace(/^\.\//, "")}`;
}
