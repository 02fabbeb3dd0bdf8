import { z } from "zod";
import { BESTIARY } from "../shared/content/bestiary/index.ts";
import { bestiarySchema } from "../shared/content/bestiary/schema.ts";
import { StartError } from "./config.ts";

/** A slip in the bestiary's files stops the start, rather than a battle. */
export function checkContent(): void {
  const { error } = bestiarySchema.safeParse(BESTIARY);
  if (error)
    throw new StartError(`The bestiary in shared/content/bestiary has mistakes:\n${z.prettifyError(error)}`);
}
