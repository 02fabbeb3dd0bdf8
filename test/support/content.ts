import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { loadContentFiles as loadSources } from "../../server/content/load.ts";
import { formatProblem } from "../../server/content/problems.ts";
import { temporaryFolder } from "./process.ts";

const asText = (file) =>
  typeof file === "string" || file instanceof Uint8Array ? file : JSON.stringify(file);

export const SLAM = { shape: { radius: 2 }, at: "hero", warning: 2, damage: 10 };

/** Lays files, named a.json, b.json…, over the built-in content. */
export function loadContentFiles(...files) {
  const sources = files.map((file, index) => ({ file: `${"abcdef"[index]}.json`, text: asText(file) }));
  const { content, bosses, problems } = loadSources(sources);
  return { content, bosses, said: problems.map(formatProblem) };
}

export function loadValidContent(...files) {
  const { content, said } = loadContentFiles(...files);
  expect(said).toEqual([]);
  return content;
}

export function createFolderWith(files) {
  const folder = temporaryFolder();
  for (const [name, file] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), asText(file));
  }
  return folder;
}

/** The least that a boss needs, with these mechanics, of which it casts the first. */
export const bossWith = (mechanics: object = { slam: SLAM }, more = {}) => ({
  boss: { species: "yeti" },
  phases: [{ casts: Object.keys(mechanics).slice(0, 1) }],
  mechanics,
  ...more,
});

export function loadBoss(boss) {
  const { bosses, said } = loadContentFiles({ bosses: { b: boss } });
  return { encounter: bosses.get("b"), said };
}
