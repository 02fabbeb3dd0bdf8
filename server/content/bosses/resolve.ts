import type { AuthoredBoss } from "../../../shared/content/bosses/authored-schema.ts";
import { encounterSchema } from "../../../shared/content/bosses/schema.ts";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { contentIdSchema } from "../../../shared/content/schema.ts";
import type { ContentCatalogue, ContentDefinition } from "../catalogue.ts";
import { validateValue } from "../validate.ts";
import { withDefaults } from "./defaults.ts";
import { fightFindings } from "./fight-rules.ts";
import { BOSS_LIMITS, limitFindings } from "./limits.ts";
import type { Finding } from "./links.ts";
import { liveAreaFindings } from "./live-areas.ts";

const hasError = (findings: Finding[]) => findings.some(([, , severity = "error"]) => severity === "error");

function resolveBoss(id: string, definition: ContentDefinition<AuthoredBoss>): RaidEncounter | undefined {
  const { value, document } = definition;
  if (!value) return undefined;
  if (Object.keys(value.mechanics).length > BOSS_LIMITS.mechanics) {
    definition.report(["mechanics"], `a boss has ${BOSS_LIMITS.mechanics} at most. Remove some.`);
    return undefined;
  }
  const encounter = validateValue(document, ["bosses", id], encounterSchema, withDefaults(id, value));
  if (!encounter) return undefined;
  const findings = [...fightFindings(encounter), ...limitFindings(encounter)];
  if (!hasError(findings)) findings.push(...liveAreaFindings(encounter));
  for (const finding of findings) definition.report(...finding);
  return hasError(findings) ? undefined : encounter;
}

/** Fills in each boss's defaults, and checks what no one field shows. Those with mistakes are left out. */
export function resolveBosses(definitions: ContentCatalogue["bosses"]): Map<string, RaidEncounter> {
  const bosses = new Map<string, RaidEncounter>();
  for (const [id, definition] of definitions) {
    // An id that is not one has been reported with its file's outline.
    const encounter = contentIdSchema.safeParse(id).success && resolveBoss(id, definition);
    if (encounter) bosses.set(id, encounter);
  }
  return bosses;
}
