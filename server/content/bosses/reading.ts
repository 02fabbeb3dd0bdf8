// What one reading of the content folder means for the bosses of a running server.

import { dirname, relative, sep } from "node:path";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import type { HostedBoss } from "../boss-catalogue.ts";
import type { LoadedContent } from "../load.ts";
import { formatProblem, isError, type ContentProblem } from "../problems.ts";

/** For one boss. `downworld check` lists the rest. */
const MOST_PROBLEMS_SHOWN = 5;

/** Plain data, so that it can come from another thread. */
export interface BossReading {
  /** Every id that a file defines, with or without mistakes. */
  bosses: Map<string, { file: string; encounter?: RaidEncounter }>;
  problems: ContentProblem[];
}

export const bossReadingOf = ({ catalogue, bosses, problems }: LoadedContent): BossReading => ({
  bosses: new Map(
    [...catalogue.bosses].map(([id, { document }]) => [
      id,
      { file: document.source.file, encounter: bosses.get(id) },
    ]),
  ),
  problems,
});

const holds = (folder: string, file: string): boolean =>
  file === folder || (dirname(file) !== file && holds(folder, dirname(file)));

/** Its own mistakes, and whatever keeps its file from being read as a whole. An empty file is one that is half written. */
const concerns = (problem: ContentProblem, id: string, file: string): boolean => {
  const [section, key] = problem.path ?? [];
  if (key !== undefined) return isError(problem) && section === "bosses" && key === id;
  return problem.file === file || (isError(problem) && holds(problem.file, file));
};

const withoutFolder = (problem: ContentProblem, folder: string): string =>
  formatProblem({
    ...problem,
    file: relative(folder, problem.file),
    message: problem.message.replaceAll(folder + sep, ""),
  });

/**
 * `lastFiles` says where each boss was, by id. One that is missing from a file that cannot be read has not been removed.
 * `folder` is absolute, as the reading's files are.
 */
export function hostedBossesOf(
  { bosses, problems }: BossReading,
  lastFiles: ReadonlyMap<string, { file: string }>,
  folder: string,
): Map<string, HostedBoss & { file: string }> {
  const hosted = new Map<string, HostedBoss & { file: string }>();
  for (const [id, { file }] of new Map([...lastFiles, ...bosses]).entries()) {
    const own = problems.filter((problem) => concerns(problem, id, file));
    if (own.length === 0 && !bosses.has(id)) continue;
    const texts = own.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => withoutFolder(problem, folder));
    hosted.set(id, {
      file,
      encounter: own.length > 0 ? undefined : bosses.get(id)?.encounter,
      problems: texts,
    });
  }
  // The same order on every process, whenever it started.
  return new Map([...hosted].sort(([a], [b]) => (a < b ? -1 : 1)));
}
