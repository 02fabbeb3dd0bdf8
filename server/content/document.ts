import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import type { ContentFile } from "./folder.ts";
import { quoteValue, type ContentProblem, type JsonPath } from "./problems.ts";
import { checkSizeLimits, SizeLimitError } from "./size-limits.ts";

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
  return `${quoteValue(found)} is not JSON. Keys and texts go in straight "double quotes", and comments after //.`;
}

/** More than this is some other kind of file, and would take long to describe. */
const MAX_PROBLEMS_PER_FILE = 200;
/** Of mistakes, and of warnings, in all the files of a folder. Any more go unsaid. */
export const MAX_PROBLEMS_PER_FOLDER = 1000;

/** What the files of a folder have come to so far. */
export type FolderCounts = Record<"brackets" | ContentProblem["severity"], number>;

/** One that is costly to compute can wait until it is known to be listed. */
export type ProblemMessage = string | (() => string);

const keyOf = (property: Node): string => String(property.children?.[0]?.value);

const treeOf = (text: string, errors?: ParseError[]) =>
  parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });

const valuesIn = (node: Node | undefined): Node[] =>
  node?.children?.flatMap((child) => (child.type === "property" ? (child.children?.[1] ?? []) : child)) ?? [];

/** One file, parsed, which knows where each of its values is. */
export class ContentDocument {
  readonly problems: ContentProblem[] = [];
  readonly value: unknown = {};
  /** If not, `value` is a guess, good only for the ids that it defines. */
  readonly isWellFormed: boolean;
  private readonly root?: Node;
  private readonly lineStarts = [0];

  constructor(
    readonly source: ContentFile,
    private readonly counts: FolderCounts,
  ) {
    const { file, text } = source;
    for (const end of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(end.index + end[0].length);
    try {
      checkSizeLimits(text, counts);
    } catch (error) {
      if (!(error instanceof SizeLimitError)) throw error;
      this.add("error", () => ({ ...this.positionOf(error.offset), message: error.message }));
      this.isWellFormed = false;
      return;
    }
    const errors: ParseError[] = [];
    this.root = treeOf(text, errors);
    if (this.root) this.value = getNodeValue(this.root);
    this.isWellFormed = errors.length === 0;
    if (this.root && this.isWellFormed) this.reportDuplicateKeys(this.root, []);
    // A tree takes fifty times the memory of its text. What an id holds is parsed again if it has a problem.
    for (const definition of valuesIn(this.root).flatMap(valuesIn)) definition.children?.splice(0);
    if (!text.trim()) this.add("warning", () => ({ file, message: "it is empty. Was it saved?" }));
    for (const error of errors.slice(0, MAX_PROBLEMS_PER_FILE)) {
      const position = this.positionOf(error.offset);
      // The rest of a line's errors follow from its first.
      if (position.line !== this.problems.at(-1)?.line)
        this.add("error", () => ({ ...position, message: syntaxFix(error, text) }));
    }
  }

  /** Points at the value, or at its key, or failing both at the nearest thing that holds them. */
  locate(path: JsonPath, part: "key" | "value" = "value"): Pick<ContentProblem, "file" | "line" | "column"> {
    let [node, start] = [this.root, 0];
    for (const [depth, key] of path.entries()) {
      if (depth === 2 && node) {
        start = node.offset;
        node = treeOf(this.source.text.slice(start, start + node.length));
      }
      const child =
        node?.type === "object"
          ? node.children?.findLast((property) => keyOf(property) === key)?.children?.[1]
          : node?.children?.[Number(key)];
      if (!child) break;
      node = child;
    }
    const position = part === "key" && node?.parent?.type === "property" ? node.parent : node;
    return this.positionOf(start + (position?.offset ?? 0));
  }

  report(
    path: JsonPath,
    message: ProblemMessage,
    severity: ContentProblem["severity"] = "error",
    part?: "key",
  ): void {
    this.add(severity, () => ({
      ...this.locate(path, part),
      path,
      message: typeof message === "string" ? message : message(),
    }));
  }

  /** Whether it, or its folder, has too many mistakes to list another. There is then no point in looking for more. */
  get hasTooManyProblems(): boolean {
    return this.problems.length > MAX_PROBLEMS_PER_FILE || this.counts.error >= MAX_PROBLEMS_PER_FOLDER;
  }

  private add(severity: ContentProblem["severity"], describe: () => Omit<ContentProblem, "severity">): void {
    if (this.hasTooManyProblems || this.counts[severity] >= MAX_PROBLEMS_PER_FOLDER) return;
    const message = `it has more than these ${MAX_PROBLEMS_PER_FILE} problems. Mend them, and check again.`;
    const problem: ContentProblem =
      this.problems.length < MAX_PROBLEMS_PER_FILE
        ? { severity, ...describe() }
        : { severity: "error", file: this.source.file, message };
    this.problems.push(problem);
    this.counts[problem.severity]++;
  }

  private positionOf(offset: number) {
    const index = this.lineStarts.findLastIndex((start) => start <= offset);
    return { file: this.source.file, line: index + 1, column: offset - (this.lineStarts[index] ?? 0) + 1 };
  }

  private reportDuplicateKeys({ type, children = [] }: Node, path: JsonPath): void {
    if (type === "array")
      return children.forEach((item, index) => this.reportDuplicateKeys(item, [...path, index]));
    const firsts = new Map<string, Node>();
    for (const property of children) {
      const key = keyOf(property);
      const first = firsts.get(key);
      if (first)
        this.add("error", () => ({
          ...this.positionOf(property.offset),
          path: [...path, key],
          message: `${quoteValue(key)} is already on line ${this.positionOf(first.offset).line}. Merge the two, or rename one.`,
        }));
      else firsts.set(key, property);
      if (property.children?.[1]) this.reportDuplicateKeys(property.children[1], [...path, key]);
    }
  }
}
