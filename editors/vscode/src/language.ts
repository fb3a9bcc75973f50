import type { TextDocument } from "vscode";

/**
 * `package.json` gives this language some editor defaults, and cannot say why. Padding sets a hint apart from its name.
 * Word-based suggestions are off, so that only the tree's names are offered, and suggestions in strings are on, so that
 * quoted names complete. `.` and `'` separate no words, because names may hold them.
 */
export const LANGUAGE = "lastleaf";
/** A tree in another format has none of the colours and comments of a `.tree` file. */
const OTHER_LANGUAGE = "lastleaf-other";
const OTHER_FORMATS = /^(csv|newick|json|level-order|outline|dot)\b/;

export const SELECTOR = [{ language: LANGUAGE }, { language: OTHER_LANGUAGE }];

export function isTree(document: TextDocument): boolean {
  return SELECTOR.some(({ language }) => language === document.languageId) && !document.isClosed;
}

export function languageFor(reading: string): string {
  return OTHER_FORMATS.test(reading) ? OTHER_LANGUAGE : LANGUAGE;
}
