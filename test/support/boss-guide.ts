// The code blocks of the guide to writing a boss.

import { parse } from "jsonc-parser";

/** Test pages have no disk, and scripts have no Vite. */
const page: string = import.meta.env
  ? Object.values<string>(
      import.meta.glob("../../docs/content/bosses.md", { query: "?raw", import: "default", eager: true }),
    ).join()
  : process.getBuiltinModule("node:fs").readFileSync("docs/content/bosses.md", "utf8");

const blocksIn = (text) => Array.from(text.matchAll(/```jsonc\n(.*?)```/gs), ([, block]) => block);
const section = (title) => page.split(/^## /m).find((text) => text.startsWith(title));

/** A block is a run of keys, to be pasted between braces. */
function keysOf(block) {
  const errors = [];
  const keys = parse(`{${block}}`, errors, { allowTrailingComma: true });
  if (errors.length > 0) throw new Error(`This block of the guide is not JSON:\n${block}`);
  return keys;
}

const [families, joined] = section("Recipes").split("### Join attacks");

export const GUIDE = {
  page,
  firstFile: blocksIn(page)[0],
  /** Each holds mechanics by id. The first is cast, and starts the others. */
  families: blocksIn(families).map(keysOf),
  joinedAttacks: blocksIn(joined).map(keysOf),
  /** Each holds keys of a boss. */
  additions: blocksIn(section("Beyond attacks")).map(keysOf),
};

export const BOG_KING = parse(GUIDE.firstFile).bosses["bog-king"];

/** Every block that is pasted into the first boss, as keys of a boss, by its first mechanic's id. */
export const BLOCKS = [
  ...[...GUIDE.families, ...GUIDE.joinedAttacks].map((mechanics) => ({ mechanics })),
  ...GUIDE.additions,
].map((keys) => [Object.keys(keys.mechanics)[0], keys]);
