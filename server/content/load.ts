import { BESTIARY } from "../../shared/content/bestiary/index.ts";
import campaign from "../../shared/content/wilds/campaign.json";
import type { Content } from "../../shared/content/wilds/types.ts";
import { catalogueOf, type Catalogue } from "./catalogue.ts";
import { Document, MOST_IN_FOLDER, type Tally } from "./document.ts";
import { readFolder, type Source } from "./folder.ts";
import { isError, type Problem } from "./problems.ts";
import { resolve } from "./resolve.ts";
import { checkTargets } from "./targets.ts";

export interface Loaded {
  /** Undefined if any of the problems is an error. */
  content?: Content;
  problems: Problem[];
  catalogue: Catalogue;
}

/** The game's own content goes through the same checks as a host's. */
const BUILT_IN: Source = {
  file: "built-in content",
  text: JSON.stringify({ ...campaign, ...BESTIARY, species: { ...BESTIARY.species, ...campaign.species } }),
};

const byPlace = (a: Problem, b: Problem) =>
  (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);

/** The built-in content, with these files laid over it. */
export function loadSources(sources: readonly Source[], earlier: readonly Problem[] = []): Loaded {
  const tally: Tally = { brackets: 0, error: 0, warning: 0 };
  const builtIn = new Document(BUILT_IN, tally);
  const hosts = sources.map((source) => new Document(source, tally));
  const catalogue = catalogueOf(builtIn, hosts);
  checkTargets(catalogue.targets);
  const content = resolve(catalogue);
  const problems = [
    ...earlier,
    ...hosts.flatMap((document) => document.problems.sort(byPlace)),
    ...builtIn.problems.map((problem) => ({ ...problem, line: undefined, column: undefined })),
  ];
  for (const severity of ["warning", "error"] as const)
    if (tally[severity] >= MOST_IN_FOLDER)
      problems.push({
        severity,
        file: "",
        message: `only the first ${MOST_IN_FOLDER} ${severity}s are listed.`,
      });
  return { content: problems.some(isError) ? undefined : content, problems, catalogue };
}

let builtInAlone: Loaded | undefined;

export function loadFolder(folder: string | undefined): Loaded {
  if (folder === undefined) return (builtInAlone ??= loadSources([]));
  const { sources, problems } = readFolder(folder);
  return loadSources(sources, problems);
}
