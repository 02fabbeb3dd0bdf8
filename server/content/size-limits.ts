import { visit } from "jsonc-parser";

/**
 * Each is more than valid content can reach in a folder of the largest size. Past them, a file would take far more memory and time to
 * explain than its size suggests.
 */
const SIZE_LIMITS = { depth: 32, keyLength: 200, valuesInOne: 5000, bracketsInFolder: 300_000 };

/** The file is one level, its sections a second, and what an id holds a third. */
const DEFINITION_DEPTH = 3;

export class SizeLimitError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Goes through a file without building anything, and throws at the first excess. `folder` counts over all files. */
export function checkSizeLimits(text: string, folder: { brackets: number }): void {
  const { depth, keyLength, valuesInOne, bracketsInFolder } = SIZE_LIMITS;
  const open: { offset: number; values: number }[] = [];
  function count(): void {
    // A definition counts all that is in it. A file and a section count only their own keys.
    const holder = open[DEFINITION_DEPTH - 1] ?? open.at(-1);
    if (holder && ++holder.values > valuesInOne)
      throw new SizeLimitError(
        `this holds more than ${valuesInOne} values, far more than the game can use.`,
        holder.offset,
      );
  }
  function begin(offset: number): void {
    count();
    if (++folder.brackets > bracketsInFolder)
      throw new SizeLimitError(
        `a folder holds ${bracketsInFolder} of { } and [ ] at most. Is it the right one?`,
        offset,
      );
    if (open.push({ offset, values: 0 }) > depth)
      throw new SizeLimitError("it is nested too deeply to be content.", offset);
  }
  const end = () => void open.pop();
  visit(text, {
    ...{ onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end },
    onLiteralValue: count,
    onObjectProperty(key, offset) {
      if (key.length > keyLength)
        throw new SizeLimitError("this key is far too long. Is a quote missing?", offset);
    },
  });
}
