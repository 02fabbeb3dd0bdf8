// Plays the whole fight with a party that fails nothing and never stops attacking. If even it cannot win, nobody can.

import type { RaidEncounter } from "../../content/bosses/types.ts";
import { BOSS_RULES } from "../../content/enemy-rules.ts";
import { HEALING_RUNE } from "../../content/hero-attack-and-dash.ts";
import { HERO_CLASSES, type HeroClass } from "../../content/looks.ts";
import { percentModifier, type Modifier } from "../../combat/damage.ts";
import { FULL_TURN, moveAlong } from "../../math/geometry.ts";
import { TICKS_PER_SECOND } from "../../math/units.ts";
import { stepBoss } from "../boss.ts";
import { bossTakesFrom } from "../ground.ts";
import { blastPower, damageHero } from "../hazards/damage.ts";
import type { Hazard } from "../hazards/hazard.ts";
import { announce, winRace } from "../hazards/verdict.ts";
import { byPartySize, isRace } from "../mechanic.ts";
import { GIVE_UP_TICKS } from "../simulate.ts";
import { stanceAt } from "../stance.ts";
import { currentPhase, groundAt, type RaidHero, type RaidState } from "../state.ts";
import { blastEndTick, isLingering, telegraphCovers } from "../telegraph.ts";
import { damageASecond } from "./blows.ts";
import { isUnavoidable } from "./demands.ts";
import { inSeconds, type Finding, type FindingKind } from "./finding.ts";
import { PARTIES, stageFight, type Party } from "./settings.ts";

/** The party's damage is worked out once in this many ticks. */
const BEAT_TICKS = 10;
const SIDES = Array.from({ length: 8 }, (_, side) => (side * FULL_TURN) / 8);

/** Ticks, or health, by the mechanic that cost them. */
type Costs = Map<string, number>;
const charge = (costs: Costs, id: string, cost: number) => costs.set(id, (costs.get(id) ?? 0) + cost);
const byCost = (costs: Costs) => [...costs].sort(([, a], [, b]) => b - a);
const totalOf = (costs: Costs): number => [...costs.values()].reduce((sum, each) => sum + each, 0);

/** Percent of a blow that the boss takes from the best side, and the mechanic that shields it, if one does. */
function exposure(state: RaidState, { kit }: RaidHero): [takes: number, shield?: string] {
  const { boss, hazards, setup, tick } = state;
  if (stanceAt(setup.encounter, boss.action, tick) === "below") return [0, boss.action.kind];
  let sides = SIDES.map((heading) => moveAlong(boss, heading, boss.radius + kit.reach));
  // A boss that walks follows the party out of its own ground, and a party keeps its puddles away from it.
  for (const { telegraph, cast } of currentPhase(state).speed === 0 ? hazards : []) {
    const { lingers, at, scatter } = cast.mechanic;
    if (!lingers?.damage || at === "hero" || scatter || !isLingering(telegraph, tick)) continue;
    sides = sides.filter((side) => !telegraphCovers(telegraph, side));
    if (sides.length === 0) return [0, telegraph.attack];
  }
  const guards = hazards.filter(({ cast }) => cast.mechanic.bossTakes !== undefined);
  const ground = groundAt(state, tick);
  const takes = guards.length === 0 ? 100 : Math.max(...sides.map((side) => bossTakesFrom(ground, side)));
  const shield = guards.find(({ cast }) => takes < 100 && cast.mechanic.bossTakes === takes);
  return [
    boss.action.kind === "stagger" ? (takes * BOSS_RULES.staggeredTakes) / 100 : takes,
    shield?.telegraph.attack,
  ];
}

/** What the best answer to a blast still costs, less all that a sorcerer's runes could heal of it. */
function takeWhatIsDue(state: RaidState, hazard: Hazard, hero: RaidHero): void {
  const { mechanic } = hazard.cast;
  const isShared = mechanic.judge === "share";
  if (!isShared && (!isUnavoidable(mechanic) || hero.lastHitTick === state.tick)) return;
  hero.lastHitTick = state.tick;
  const { dash, guardPercent = 100 } = hero.kit;
  const healed = isShared ? HEALING_RUNE.sharedMendablePercent : HEALING_RUNE.mendablePercent;
  const modifiers: Modifier[] = [percentModifier(dash.effect === "rune" ? 100 - healed : 100)];
  // A blow that has a shape is taken to fall on each hero in turn.
  if (mechanic.shape) modifiers.push([1, state.heroes.length]);
  if (isShared || mechanic.follows) modifiers.push(percentModifier(guardPercent));
  damageHero(state, hazard, hero, blastPower(state, hazard), ...modifiers);
}

/** Creatures die as they appear, so a race for them is won at once. */
function isWon({ heroes, tick }: RaidState, { telegraph, cast: { mechanic } }: Hazard): boolean {
  const seconds =
    mechanic.judge === "blows" ? byPartySize(mechanic.needs ?? 1, heroes.length) / heroes.length : 0;
  return tick >= Math.min(telegraph.blastTick, telegraph.startTick + seconds * TICKS_PER_SECOND);
}

function answerHazards(state: RaidState, hero: RaidHero, wounds: Costs): void {
  const { tick } = state;
  for (const hazard of state.hazards) {
    const { telegraph, cast } = hazard;
    if (telegraph.outcome) continue;
    if (isRace(cast.mechanic)) {
      if (isWon(state, hazard)) winRace(state, hazard);
    } else if (tick >= telegraph.blastTick) {
      const health = hero.fighter.getHealth();
      takeWhatIsDue(state, hazard, hero);
      charge(wounds, telegraph.attack, health - hero.fighter.getHealth());
      announce(state, hazard, true);
    }
  }
  if (tick % BEAT_TICKS === 0)
    state.hazards = state.hazards.filter(
      ({ telegraph }) => tick <= Math.max(blastEndTick(telegraph), telegraph.lingerTick),
    );
}

/** A fight that cannot be won, and the percent of the boss's health that is left at its end. */
interface Loss {
  finding: Finding;
  percentLeft: number;
}

/** Each mechanic's share, the dearest first. */
function describeShares(costs: Costs): string {
  const total = totalOf(costs);
  return byCost(costs)
    .filter(([, cost]) => cost > 0)
    .map(([id, cost]) => `"${id}" ${Math.round((100 * cost) / total)}%`)
    .join(", ");
}

/** The first hero's health stands for everyone's, since all are hurt alike. */
function playFlawlessly(encounter: RaidEncounter, party: Party, heroClass: HeroClass): Loss | undefined {
  const state = stageFight(encounter, party, heroClass);
  const { boss, heroes } = state;
  const [hero] = heroes;
  if (!hero) return undefined;
  hero.shieldedUntil = 0;
  const [shields, wounds]: [Costs, Costs] = [new Map<string, number>(), new Map<string, number>()];
  let owed = 0;
  while (state.tick < GIVE_UP_TICKS && hero.fighter.isAlive()) {
    state.fightTicks = ++state.tick;
    if (state.tick % BEAT_TICKS === 0) {
      const [takes, shield] = exposure(state, hero);
      if (shield) charge(shields, shield, BEAT_TICKS);
      owed += (heroes.length * damageASecond(hero, boss.fighter, takes) * BEAT_TICKS) / TICKS_PER_SECOND;
      boss.fighter.hurt(Math.floor(owed));
      owed %= 1;
      if (!boss.fighter.isAlive()) return undefined;
    }
    answerHazards(state, hero, wounds);
    stepBoss(state);
  }

  const percentLeft = Math.ceil((100 * boss.fighter.getHealth()) / boss.fighter.getMaxHealth());
  const left = `with ${percentLeft}% of the boss's health left`;
  const lose = (kind: FindingKind, problem: string, mechanic?: string): Loss => ({
    finding: { kind, problem, mechanic, ...party, heroClass, phase: state.phase + 1 },
    percentLeft,
  });
  if (!hero.fighter.isAlive())
    return lose(
      "unavoidable-damage",
      `A party that makes no mistake dies ${inSeconds(state.tick)} s into the fight, ${left}. What it must share or bear kills it: ${describeShares(wounds)}. Take more than ${percentLeft}% off that damage, or cast it less often.`,
      byCost(wounds)[0]?.[0],
    );
  const endless = `A party that never stops attacking is still at it after ${inSeconds(GIVE_UP_TICKS) / 60} minutes, ${left}.`;
  const [shield, ticks = 0] = byCost(shields)[0] ?? [];
  if (totalOf(shields) <= GIVE_UP_TICKS / 2) return lose("endless", `${endless} Lower its health.`);
  return lose(
    "endless",
    `${endless} This keeps their blows off it for ${Math.round((100 * ticks) / GIVE_UP_TICKS)}% of that time. Shorten it, or cast it less often.`,
    shield,
  );
}

/** The worst fight that a party of one class cannot win, so that mending it mends the others. */
export function unwinnableFights(encounter: RaidEncounter): Finding[] {
  let worst: Loss | undefined;
  for (const party of PARTIES)
    for (const heroClass of HERO_CLASSES) {
      const loss = playFlawlessly(encounter, party, heroClass);
      // Each of these takes ten minutes of play to find.
      if (loss?.finding.kind === "endless") return [loss.finding];
      if (loss && loss.percentLeft > (worst?.percentLeft ?? 0)) worst = loss;
    }
  return worst ? [worst.finding] : [];
}
