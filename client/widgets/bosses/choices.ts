import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";
import type { ListedBoss } from "../../../shared/protocol/bosses.ts";
import type { RaidRecord } from "../../../shared/protocol/profile.ts";

/** Under the current rules: the fastest on the hardest difficulty that the player has won. */
export function bestRecordAgainst(boss: string, own: readonly RaidRecord[]): RaidRecord | undefined {
  const level = ({ difficulty }: RaidRecord) => DIFFICULTY_NAMES.indexOf(difficulty);
  return own
    .filter((record) => record.boss === boss && !record.earlierRules)
    .sort((a, b) => level(b) - level(a) || a.ms - b.ms)[0];
}

/** The one to suggest after a win against `beaten`: the next in the list, which goes round. */
export function bossAfter(beaten: string, bosses: readonly ListedBoss[]): ListedBoss | undefined {
  const next = bosses[(bosses.findIndex(({ id }) => id === beaten) + 1) % bosses.length];
  return next?.id === beaten ? undefined : next;
}
