import { z } from "zod";
import { BESTIARY } from "../../shared/content/bestiary/index.ts";
import { bestiarySchema } from "../../shared/content/bestiary/schema.ts";
import type { WildsContent } from "../../shared/content/wilds/types.ts";
import { plural } from "../../shared/text/plural.ts";
import { StartError } from "../config/config.ts";
import { loadContentFolder, type LoadedContent } from "./load.ts";
import { formatProblem, isError } from "./problems.ts";

/** A mistake in the bestiary's files stops the start, rather than a battle. */
export function checkBestiary(): void {
  const { error } = bestiarySchema.safeParse(BESTIARY);
  if (error)
    throw new StartError(`The bestiary in shared/content/bestiary has mistakes:\n${z.prettifyError(error)}`);
}

/** Throws with every problem, if any of them is a mistake. */
export function requireValidContent(
  { content, problems }: LoadedContent,
  warn: (text: string) => void,
): WildsContent {
  if (!content) {
    const count = problems.filter(isError).length;
    const verdict = `The content has ${count} ${plural("en", count, "mistake", "mistakes")}.`;
    throw new StartError([...problems.map(formatProblem), verdict].join("\n"));
  }
  for (const problem of problems) warn(formatProblem(problem));
  return content;
}

/** What the Wilds are made of: the built-in content, under that of a host's folder if there is one. */
export const readContent = (folder: string | undefined, warn: (text: string) => void): WildsContent =>
  requireValidContent(loadContentFolder(folder), warn);
