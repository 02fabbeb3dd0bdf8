// How much each boon is worth, from fights that differ in nothing else.

import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import { BUILT_IN_DESCENT } from "../../shared/content/descent/index.ts";
import { needsPartner, partnerOf, type Boon } from "../../shared/content/descent/types.ts";
import { DEFAULT_LOOK, type HeroClass } from "../../shared/content/looks.ts";
import { Random } from "../../shared/math/random.ts";
import { kitWithBoons } from "../../shared/raid/boons/kit.ts";
import { botInputsFor } from "../../shared/raid/bots/decide.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { bossPercentOf } from "../../shared/raid/recap.ts";
import { GIVE_UP_TICKS } from "../../shared/raid/simulate.ts";
import { createRaid } from "../../shared/raid/state.ts";
import { stepRaid } from "../../shared/raid/step.ts";

const { boons } = BUILT_IN_DESCENT;
const BOSSES = Object.values(ENCOUNTERS);
/** Most such fights are lost, so that each boon has room to help. */
const TUNING = { bossHealth: 170, bossStrength: 150 };
const OFFERS_TRIED = 40;

export const boonsOfClass = (heroClass: HeroClass): Boon[] =>
  boons.filter((boon) => (boon.heroClass ?? heroClass) === heroClass);

/** Two heroes of one class with the same boons, on Hard: the percent that they take from the boss, and of their own health that they keep. */
function scoreOf(heroClass: HeroClass, held: readonly Boon[], seed: number): number {
  const encounter = BOSSES[seed % BOSSES.length];
  if (!encounter) return 0;
  const raid = createRaid({ encounter, seed, difficulty: "hard", waitsForParty: true, tuning: TUNING });
  const look = { ...DEFAULT_LOOK, heroClass };
  stepRaid(raid, [
    ...[0, 1].map((seat) => ({ type: "join", seat, name: "Bot", look }) as const),
    { type: "start" },
  ]);
  for (const hero of raid.heroes) hero.kit = kitWithBoons(heroClass, held);
  let kept = 0;
  while (raid.stage === "fighting" && raid.tick < GIVE_UP_TICKS) {
    kept = raid.heroes.reduce(
      (sum, { fighter }) => sum + (50 * fighter.getHealth()) / fighter.getMaxHealth(),
      0,
    );
    stepRaid(raid, botInputsFor(raid, raid.heroes, { ...BALANCE_BOTS.team, flawSeed: seed }));
  }
  return 100 - bossPercentOf(raid) + (raid.stage === "won" ? kept : 0);
}

export interface BoonWorth {
  id: string;
  /** The mean of what it adds to a fight's score. */
  gain: number;
  /** In percent of the offers of three that hold it. */
  best: number;
}

/** A boon that needs another is tried on top of one, and is credited with the difference. */
export function tryBoons(heroClass: HeroClass, fights: number): BoonWorth[] {
  const pool = boonsOfClass(heroClass);
  const totals = pool.map((boon) => ({ boon, gain: 0, best: 0, offered: 0, latest: 0 }));
  for (let seed = 1; seed <= fights; seed++) {
    const bare = scoreOf(heroClass, [], seed);
    for (const total of totals) {
      const partner = needsPartner(total.boon) ? partnerOf(total.boon, pool.toReversed()) : undefined;
      const before = partner ? [partner] : [];
      total.latest =
        scoreOf(heroClass, [...before, total.boon], seed) -
        (partner ? scoreOf(heroClass, before, seed) : bare);
      total.gain += total.latest;
    }
    const random = new Random(seed);
    for (const total of totals)
      for (let tried = 0; tried < OFFERS_TRIED; tried++) {
        const others = random.shuffled(totals.filter((other) => other !== total)).slice(0, 2);
        total.offered++;
        if (others.every(({ latest }) => latest < total.latest)) total.best++;
      }
  }
  return totals.map(({ boon, gain, best, offered }) => ({
    id: boon.id,
    gain: gain / fights,
    best: (100 * best) / offered,
  }));
}
