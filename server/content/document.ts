import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import type { Source } from "./folder.ts";
import { quoted, type Path, type Problem } from "./problems.ts";

const SYNTAX_FIXES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: "a number is written like 12 or 1.5.",
  UnexpectedEndOfNumber: "a number is written like 12 or 1.5.",
  PropertyNameExpected: 'a key in "double quotes" is expected here. A decimal is written with a point: 1.5.',
  ValueExpected: "a value is expected here.",
  ColonExpected: "a colon is missing before this.",
  CommaExpected: "a comma is missing before this.",
  CloseBraceExpected: "a closing } is missing.",
  CloseBracketExpected: "a closing ] is missing.",
  EndOfFileExpected: "the file goes on after its last }. Remove the rest, or a } too many above.",
  UnexpectedEndOfComment: "this comment is never closed. Add */.",
  UnexpectedEndOfString: 'this text is not closed on its line. Add a ", and write a line break as \\n.',
  InvalidUnicode: "\\u is followed by four hexadecimal digits.",
  InvalidEscapeCharacter: "a backslash in a text is written twice: \\\\.",
  InvalidCharacter: "a tab in a text is written \\t.",
};

function syntaxFix({ error, offset, length }: ParseError, text: string): string {
  const found = text.slice(offset, offset + length);
  const fix = SYNTAX_FIXES[printParseErrorCode(error)];
  if (fix) return fix;
  if (/^\s/.test(found)) return "this is a special space, such as a no-break one. Type an ordinary space.";
  if (/^(true|false|null)$/i.test(found)) return `write ${found.toLowerCase()}, in small letters.`;
  return `${quoted(found)} is not JSON. Keys and texts go in straight "double quotes", and comments after //.`;
}

/** More than this is some other kind of file, and would take long to word. */
const MOST_PROBLEMS = 200;

const keyOf = (property: Node): string => String(property.children?.[0]?.value);

/** One file, parsed, which knows where each of its values is. */
export class Document {
  readonly problems: Problem[] = [];
  readonly value: unknown = {};
  /** If not, `value` is a guess, good only for the ids that it defines. */
  readonly isWellFormed: boolean;
  private readonly root?: Node;
  private readonly lineStarts: number[];

  constructor(readonly source: Source) {
    const { file, text } = source;
    this.lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    const errors: ParseError[] = [];
    try {
      this.root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
      if (this.root) this.value = getNodeValue(this.root);
      if (this.root && errors.length === 0) this.findRepeats(this.root, []);
    } catch {
      this.problems.push({ severity: "error", file, message: "it is nested too deeply to be content." });
      this.isWellFormed = false;
      return;
    }
    this.isWellFormed = errors.length === 0;
    if (!text.trim())
      this.problems.push({ severity: "warning", file, message: "it is empty. Was it saved?" });
    for (const error of errors.slice(0, MOST_PROBLEMS)) {
      const place = this.placeOf(error.offset);
      // The rest of a line's errors follow from its first.
      if (place.line === this.problems.at(-1)?.line) continue;
      this.problems.push({ severity: "error", ...place, message: syntaxFix(error, text) });
    }
  }

  /** Points at the value, or at its key, or failing both at the nearest thing that holds them. */
  locate(path: Path, part: "key" | "value" = "value"): Pick<Problem, "file" | "line" | "column"> {
    let node = this.root;
    for (const key of path) {
      const child =
        node?.type === "object"
          ? node.children?.findLast((property) => keyOf(property) === key)?.children?.[1]
          : node?.children?.[Number(key)];
      if (!child) break;
      node = child;
    }
    return this.placeOf(
      (part === "key" && node?.parent?.type === "property" ? node.parent : node)?.offset ?? 0,
    );
  }

  report(path: Path, message: string, severity: Problem["severity"] = "error", part?: "key"): void {
    if (!this.isHopeless()) this.problems.push({ severity, ...this.locate(path, part), path, message });
  }

  /** Whether it has too many problems to list another. The last one listed says so. */
  isHopeless(): boolean {
    if (this.problems.length === MOST_PROBLEMS) {
      const message = `it has more than these ${MOST_PROBLEMS} problems. Mend them, and check again.`;
      this.problems.push({ severity: "error", file: this.source.file, message });
    }
    return this.problems.length > MOST_PROBLEMS;
  }

  private placeOf(offset: number) {
    const index = this.lineStarts.findLastIndex((start) => start <= offset);
    return { file: this.source.file, line: index + 1, column: offset - (this.lineStarts[index] ?? 0) + 1 };
  }

  private findRepeats({ type, children = [] }: Node, path: Path): void {
    if (type === "array") return children.forEach((item, index) => this.findRepeats(item, [...path, index]));
    const firsts = new Map<string, Node>();
    for (const property of children) {
      const key = keyOf(property);
      const first = firsts.get(key);
      if (first && !this.isHopeless()) {
        const message = `${quoted(key)} is already on line ${this.placeOf(first.offset).line}. Merge the two, or rename one.`;
        this.problems.push({
          severity: "error",
          ...this.placeOf(property.offset),
          path: [...path, key],
          message,
        });
      } else firsts.set(key, property);
      if (property.children?.[1]) this.findRepeats(property.children[1], [...path, key]);
    }
  }
}
