import { percentModifier, type AttackOptions, type ChanceSource, type Modifier } from "../combat/damage.ts";
import { BOSS_RULES, COMMON_CREATURE_RULES } from "../content/enemy-rules.ts";
import { isLastComboHit, type SwingStats } from "../content/hero-attack-and-dash.ts";
import type { Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { enemiesHitBy, isBackstab, type TargetableEnemy } from "./aim.ts";
import { damagePercent } from "./boons/modifiers.ts";
import { wakeBoss } from "./boss.ts";
import { removeCreature } from "./creatures.ts";
import { enemyPositionAt } from "./enemy-action.ts";
import { bossTakesFrom } from "./ground.ts";
import { countBlow } from "./hazards/races.ts";
import { pastPose } from "./pose-history.ts";
import {
  groundAt,
  livingCreatures,
  type RaidBoss,
  type RaidCreature,
  type RaidHero,
  type RaidState,
} from "./state.ts";
import { stanceAt } from "./stance.ts";
import { USUAL_LAG } from "./commands.ts";

/** Covers what whole ticks lose against a screen, which draws between them. */
const TOLERANCE = metres(0.25);
/** Facings arrive with each patch, so a screen may show one from any of these ticks around its stamp. */
const FACING_LAGS = [-1, 0, 1];

interface SeenEnemy extends TargetableEnemy {
  enemy: RaidBoss | RaidCreature;
}

/** The enemies where a player's screen had them, or `later` ticks on. */
function enemiesAsSeen(state: RaidState, hero: RaidHero, later: number): SeenEnemy[] {
  const arrived = livingCreatures(state).filter(
    ({ summonedTick }) => hero.seenTick + later >= summonedTick + COMMON_CREATURE_RULES.arrivalTicks,
  );
  const { boss, setup } = state;
  const isBelow = stanceAt(setup.encounter, boss.action, hero.seenTick + later) === "below";
  // A screen that has not heard of the dive yet still shows the boss.
  const isHidden = isBelow && hero.seenTick > boss.surfacedUntil + USUAL_LAG;
  return (isHidden ? arrived : [boss, ...arrived]).map((enemy) => {
    const { id, species, radius } = enemy;
    const pose = pastPose(enemy, state.tick, hero.renderLag - later);
    const { x, y } = enemyPositionAt(enemy.action, hero.seenTick + later, pose);
    return { id, species, radius, x, y, facing: pose.facing, enemy };
  });
}

/** The player saw the enemies somewhere between two ticks. An enemy that is hit on either tick counts. */
function victimsAsSeen(state: RaidState, hero: RaidHero, from: Point): SeenEnemy[] {
  const at = (later: number) => enemiesHitBy(from, hero.kit, enemiesAsSeen(state, hero, later), TOLERANCE);
  const victims = at(0);
  return [...victims, ...at(1).filter(({ id }) => !victims.some((victim) => victim.id === id))];
}

/** Percent of a blow that the boss takes: the most that the player's screen may have promised. */
export function bossTakes(state: RaidState, hero: RaidHero): number {
  const { encounter, telegraphs, tick } = groundAt(state, hero.seenTick);
  let most = -Infinity;
  for (let each = tick - 1; each <= tick + 1; each++)
    for (const place of hero.trail)
      most = Math.max(most, bossTakesFrom({ encounter, telegraphs, tick: each }, place));
  return (most * (state.boss.action.kind === "stagger" ? BOSS_RULES.staggeredTakes : 100)) / 100;
}

function isSeenFromBehind(state: RaidState, hero: RaidHero, from: Point, victim: SeenEnemy): boolean {
  return FACING_LAGS.some((lag) => {
    const { facing } = pastPose(victim.enemy, state.tick, hero.renderLag + lag);
    return isBackstab(from, hero.kit, { ...victim, facing }, TOLERANCE);
  });
}

/** A boss that is laid open cancels no blow, whatever its species. */
export const NO_LUCK: ChanceSource = { chance: () => false };

/** An enemy cancels its share of a hero's blows in a steady beat, so that nobody has a run of bad luck. */
const steadyChance = (hero: RaidHero): ChanceSource => ({
  chance(percent) {
    const isDue = (hero.cancelDue += percent) >= 100;
    if (!isDue) return false;
    hero.cancelDue -= 100;
    hero.blocked++;
    return true;
  },
});

/** Any damage by a hero, with what its boons add. */
export function strikeEnemy(
  state: RaidState,
  hero: RaidHero,
  enemy: RaidBoss | RaidCreature,
  { modifiers = [], random }: AttackOptions,
): void {
  const boosted = [...modifiers, percentModifier(damagePercent(state, hero))];
  const damage = hero.fighter.attack(enemy.fighter, { modifiers: boosted, random });
  hero.damage += damage;
  if (!enemy.species) return;
  enemy.wounds = { ...enemy.wounds, [hero.seat]: (enemy.wounds[hero.seat] ?? 0) + damage };
  if (!enemy.fighter.isAlive()) removeCreature(state, enemy, "dead");
}

/** Tests a swing or a bolt against the enemies as they were drawn. `from` is where the hero was drawn. */
export function resolveHeroAttack(state: RaidState, hero: RaidHero, from: Point, swing: SwingStats): void {
  const { kit } = hero;
  const victims = victimsAsSeen(state, hero, from);
  if (victims.length === 0) return;
  if (state.stage === "sleeping" && !state.setup.waitsForParty) wakeBoss(state);
  if (state.stage !== "fighting" || !state.boss.fighter.isAlive()) return;

  hero.chill = 0;
  for (const victim of victims) {
    const { enemy } = victim;
    const takes = enemy.species ? 100 : Math.round(bossTakes(state, hero));
    const modifiers: Modifier[] = [percentModifier(swing.power), percentModifier(takes)];
    if (victim !== victims[0]) modifiers.push(percentModifier(kit.cleavePercent ?? 100));
    const isFromBehind = !!kit.backstabPercent && isSeenFromBehind(state, hero, from, victim);
    if (isFromBehind) modifiers.push(percentModifier(kit.backstabPercent ?? 100));

    strikeEnemy(state, hero, enemy, { modifiers, random: takes > 100 ? NO_LUCK : steadyChance(hero) });
    if (!enemy.species) countBlow(state, hero, hero.trail, swing.power);
    if (kit.boons)
      hero.boonState.blow = {
        tick: state.tick,
        isFinisher: isLastComboHit(hero.combo),
        isBackstab: isFromBehind,
      };
  }
}
