import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import type { RaidEncounter } from "../../shared/content/bosses/types.ts";
import { getOwn } from "../../shared/content/get-own.ts";
import { usageError } from "./arguments.ts";

/** The boss that `--boss` names. The host's are read only if it is not built in. */
export function findBoss(typed: string, readHosted: () => ReadonlyMap<string, RaidEncounter>): RaidEncounter {
  const id = typed.toLowerCase();
  const builtIn = getOwn(ENCOUNTERS, id);
  if (builtIn) return builtIn;
  const hosted = readHosted();
  const found = hosted.get(id);
  if (found) return found;
  const ids = [...Object.keys(ENCOUNTERS), ...hosted.keys()];
  throw usageError(`--boss is ${JSON.stringify(typed)}, but must be one of ${ids.join(", ")}`);
}
