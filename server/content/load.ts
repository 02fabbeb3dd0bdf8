import { BESTIARY } from "../../shared/content/bestiary/index.ts";
import type { RaidEncounter } from "../../shared/content/bosses/types.ts";
import descent from "../../shared/content/descent/built-in.json";
import type { DescentContent } from "../../shared/content/descent/types.ts";
import campaign from "../../shared/content/wilds/campaign.json";
import type { WildsContent } from "../../shared/content/wilds/types.ts";
import { resolveBosses } from "./bosses/resolve.ts";
import { buildCatalogue, type ContentCatalogue } from "./catalogue.ts";
import { ContentDocument, MAX_PROBLEMS_PER_FOLDER, type FolderCounts } from "./document.ts";
import { readContentFolder, type ContentFile, type FolderOptions } from "./folder.ts";
import { isError, type ContentProblem } from "./problems.ts";
import { resolveContent, resolveDescent } from "./resolve.ts";
import { checkTargets } from "./targets.ts";

export interface LoadedContent {
  /** Undefined if any of the problems is an error. */
  content?: WildsContent;
  /** The host's bosses that have no mistake of their own, by id. */
  bosses: Map<string, RaidEncounter>;
  descent: DescentContent;
  problems: ContentProblem[];
  catalogue: ContentCatalogue;
}

/** The game's own content goes through the same checks as a host's. */
const BUILT_IN: ContentFile = {
  file: "built-in content",
  text: JSON.stringify({
    ...campaign,
    ...descent,
    ...BESTIARY,
    species: { ...BESTIARY.species, ...campaign.species },
  }),
};

const byPosition = (a: ContentProblem, b: ContentProblem) =>
  (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);

/** The built-in content, with these files laid over it. */
export function loadContentFiles(
  sources: readonly ContentFile[],
  earlier: readonly ContentProblem[] = [],
): LoadedContent {
  const counts: FolderCounts = { brackets: 0, error: 0, warning: 0 };
  const builtIn = new ContentDocument(BUILT_IN, counts);
  const custom = sources.map((source) => new ContentDocument(source, counts));
  const catalogue = buildCatalogue(builtIn, custom);
  checkTargets(catalogue.targets);
  const content = resolveContent(catalogue);
  const bosses = resolveBosses(catalogue.bosses);
  const problems = [
    ...earlier,
    ...custom.flatMap((document) => document.problems.sort(byPosition)),
    ...builtIn.problems.map((problem) => ({ ...problem, line: undefined, column: undefined })),
  ];
  for (const severity of ["warning", "error"] as const)
    if (counts[severity] >= MAX_PROBLEMS_PER_FOLDER)
      problems.push({
        severity,
        file: "",
        message: `only the first ${MAX_PROBLEMS_PER_FOLDER} ${severity}s are listed.`,
      });
  return {
    content: problems.some(isError) ? undefined : content,
    bosses,
    descent: resolveDescent(catalogue),
    problems,
    catalogue,
  };
}

let builtInAlone: LoadedContent | undefined;

export function loadContentFolder(folder: string | undefined, options?: FolderOptions): LoadedContent {
  if (folder === undefined) return (builtInAlone ??= loadContentFiles([]));
  const { sources, problems } = readContentFolder(folder, options);
  return loadContentFiles(sources, problems);
}
