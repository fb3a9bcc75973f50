import type { TextDocument } from "vscode";
import { isUntitled } from "./documents";

/**
 * `package.json` gives this language some editor defaults, and cannot say why. Padding sets a hint apart from its name.
 * Word-based suggestions are off, so that only the tree's names are offered, and suggestions in strings are on, so that
 * quoted names complete. `.` and `'` separate no words, because names may hold them.
 */
export const LANGUAGE = "lastleaf";
/** A tree in another format has none of the colours and comments of a `.tree` file. */
const OTHER_LANGUAGE = "lastleaf-other";
const OTHER_FORMATS = /^(csv|newick|json|level-order|outline|dot)\b/;
const PROGRAM_LANGUAGES =
  /^(c|cpp|csharp|go|haskell|java|javascript|kotlin|python|ruby|rust|shellscript|typescript)$/;

export const SELECTOR = [{ language: LANGUAGE }, { language: OTHER_LANGUAGE }];

export function isTree(document: TextDocument): boolean {
  return SELECTOR.some(({ language }) => language === document.languageId) && !document.isClosed;
}

/** VS Code guesses the language of an untitled buffer, and may take a tree for code. */
export function isProgram({ languageId, uri }: TextDocument): boolean {
  return PROGRAM_LANGUAGES.test(languageId) && !isUntitled(uri);
}

export function languageFor(reading: string): string {
  return OTHER_FORMATS.test(reading) ? OTHER_LANGUAGE : LANGUAGE;
}
