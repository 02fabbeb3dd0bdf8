import { percentModifier } from "../combat/damage.ts";
import type { SwingStats } from "../content/hero-attack-and-dash.ts";
import { COMMON_CREATURE_RULES } from "../content/yeti-summons.ts";
import { YETI_STATS } from "../content/yeti.ts";
import type { Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { enemiesHitBy, isBackstab, type TargetableEnemy } from "./aim.ts";
import { removeCreature } from "./creatures.ts";
import { enemyPositionAt } from "./enemy-action.ts";
import { classKitOf } from "./hero-movement.ts";
import { pastPose } from "./pose-history.ts";
import { livingCreatures, type RaidCreature, type RaidHero, type RaidState, type RaidBoss } from "./state.ts";
import { wakeBoss } from "./yeti.ts";

/** Covers what whole ticks lose against a screen, which draws between them. */
const TOLERANCE = metres(0.25);
/** Facings arrive with each patch, so a screen may show one from any of these ticks around its stamp. */
const FACING_LAGS = [-1, 0, 1];

interface SeenEnemy extends TargetableEnemy {
  enemy: RaidBoss | RaidCreature;
}

/** The enemies where a player's screen had them, or `later` ticks on. */
function enemiesAsSeen(state: RaidState, hero: RaidHero, renderLag: number, later: number): SeenEnemy[] {
  const arrived = livingCreatures(state).filter(
    ({ summonedTick }) => hero.seenTick + later >= summonedTick + COMMON_CREATURE_RULES.arrivalTicks,
  );
  return [state.boss, ...arrived].map((enemy) => {
    const pose = pastPose(enemy, state.tick, renderLag - later);
    const { x, y } = enemyPositionAt(enemy.action, hero.seenTick + later, pose);
    return { id: enemy.id, species: enemy.species, x, y, facing: pose.facing, enemy };
  });
}

/** The player saw the enemies somewhere between two ticks. An enemy that is hit on either tick counts. */
function victimsAsSeen(state: RaidState, hero: RaidHero, from: Point, renderLag: number): SeenEnemy[] {
  const at = (later: number) =>
    enemiesHitBy(from, classKitOf(hero), enemiesAsSeen(state, hero, renderLag, later), TOLERANCE);
  const victims = at(0);
  return [...victims, ...at(1).filter(({ id }) => !victims.some((victim) => victim.id === id))];
}

/** Tests a swing or a bolt against the enemies as they were drawn. `from` is where the hero was drawn. */
export function resolveHeroAttack(
  state: RaidState,
  hero: RaidHero,
  from: Point,
  swing: SwingStats,
  renderLag: number,
): void {
  const kit = classKitOf(hero);
  const victims = victimsAsSeen(state, hero, from, renderLag);
  if (victims.length === 0) return;
  if (state.stage === "sleeping" && !state.setup.waitsForParty) wakeBoss(state);
  if (state.stage !== "fighting" || !state.boss.fighter.isAlive()) return;

  hero.chill = 0;
  for (const victim of victims) {
    const { enemy } = victim;
    const modifiers = [percentModifier(swing.power)];
    if (victim !== victims[0]) modifiers.push(percentModifier(kit.cleavePercent ?? 100));
    if (enemy.action.kind === "stagger") modifiers.push(percentModifier(YETI_STATS.stagger.damagePercent));
    const sawItsBack = (lag: number) =>
      isBackstab(
        from,
        kit,
        { ...victim, facing: pastPose(enemy, state.tick, renderLag + lag).facing },
        TOLERANCE,
      );
    if (kit.backstabPercent && FACING_LAGS.some(sawItsBack))
      modifiers.push(percentModifier(kit.backstabPercent));

    const damage = hero.fighter.attack(enemy.fighter, { modifiers, random: state.random });
    hero.damage += damage;
    if (!enemy.species) continue;
    enemy.wounds[hero.seat] = (enemy.wounds[hero.seat] ?? 0) + damage;
    if (!enemy.fighter.isAlive()) removeCreature(state, enemy, "dead");
  }
}
