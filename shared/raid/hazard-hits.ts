import { percentModifier } from "../combat/damage.ts";
import { FlyingEnemy } from "../combat/enemy.ts";
import { HAZARD_ATTACKS } from "../content/yeti-summons.ts";
import { MIN_WARNING_TICKS } from "../content/yeti.ts";
import { isAway } from "./absence.ts";
import { MAX_CLOCK_LAG } from "./commands.ts";
import { classKitOf, isInvulnerable, knockDown } from "./hero-movement.ts";
import { interruptRevives } from "./revives.ts";
import { trackHealableDamage } from "./runes.ts";
import type { Hazard, RaidHero, RaidState } from "./state.ts";
import { blastArrivalTick, blastEndTick, telegraphCovers, type Telegraph } from "./telegraph.ts";
import { staggerYeti } from "./yeti.ts";

/** A telegraph outlives its blow by this much, so that every screen gets to show the blast. */
const LINGER_TICKS = MAX_CLOCK_LAG + 5;
/** How thick the front of a travelling blow is, in ticks of its travel. */
const FRONT_TICKS = 2;

/** Tests each hero once for each hazard, at the moment that the blast reaches them on their own screen. */
export function resolveHazardHits(state: RaidState): void {
  for (const hazard of state.hazards) {
    const { telegraph, resolvedSeats } = hazard;
    if (state.tick < telegraph.blastTick) continue;
    for (const hero of state.heroes) {
      if (resolvedSeats.includes(hero.seat) || hero.seenTick < hitTestTick(telegraph, hero)) continue;
      resolvedSeats.push(hero.seat);
      // One who has just left is tested too, or leaving and rejoining would be a dodge.
      if (!isAway(hero) && hero.fighter.isAlive()) resolveHit(state, hazard, hero);
    }
    if (state.tick === telegraph.blastTick + MAX_CLOCK_LAG) splitDamage(state, hazard);
  }
  state.hazards = state.hazards.filter(
    ({ telegraph }) => state.tick < blastEndTick(telegraph) + LINGER_TICKS,
  );
}

/** A hero who comes back is immune to hazards that blast before the minimum warning time. */
export function exemptFromUnseenHazards(state: RaidState, hero: RaidHero): void {
  for (const { telegraph, resolvedSeats } of state.hazards) {
    if (telegraph.blastTick < state.tick + MIN_WARNING_TICKS) resolvedSeats.push(hero.seat);
  }
}

/** A dash outruns a travelling blow. One that touches its front is through it, and is not caught up later. */
const hitTestTick = (telegraph: Telegraph, hero: RaidHero): number =>
  Math.max(telegraph.blastTick, blastArrivalTick(telegraph, hero) - (isInvulnerable(hero) ? FRONT_TICKS : 0));

function resolveHit(state: RaidState, hazard: Hazard, hero: RaidHero): void {
  const { telegraph } = hazard;
  if (!isCaught(state, telegraph, hero)) {
    if (hazard.threatened.includes(hero.seat) || telegraphCovers(telegraph, hero)) hero.dodges++;
  } else if (telegraph.attack === "mark") {
    hazard.sharing.push(hero.seat);
  } else {
    damageHero(state, hazard, hero, 1);
  }
}

/** A hero is hit only if it is inside at every point of its trail, since the screen may have drawn it at any. */
function isCaught(state: RaidState, telegraph: Telegraph, hero: RaidHero): boolean {
  // A dash counts in inputs. Without this bound, withholding them would stretch its safety.
  const dashedLately = state.tick - hero.dashTick <= classKitOf(hero).dash.invulnerableTicks + MAX_CLOCK_LAG;
  const trail = hero.silentTicks > MAX_CLOCK_LAG ? [] : hero.trail;
  return (
    telegraphCovers(telegraph, hero) &&
    trail.every((point) => telegraphCovers(telegraph, point) && !(point.evading && dashedLately))
  );
}

function splitDamage(state: RaidState, hazard: Hazard): void {
  const { sharing } = hazard;
  for (const hero of state.heroes) {
    if (sharing.includes(hero.seat)) damageHero(state, hazard, hero, sharing.length);
  }
  if (sharing.length > 1) staggerYeti(state);
}

function damageHero(
  state: RaidState,
  { telegraph, attacker, power }: Hazard,
  hero: RaidHero,
  sharers: number,
): void {
  const { attack, blastTick } = telegraph;
  // Circles that blast together hit once, or heroes who stand close would be killed outright.
  if (state.tick < hero.shieldedUntil || hero.lastHitTick === blastTick) return;
  hero.lastHitTick = blastTick;
  const modifiers = [
    percentModifier(HAZARD_ATTACKS[attack].power),
    percentModifier(power),
    [1, sharers] as const,
  ];
  const blow = { modifiers, random: state.random };
  const dives = attack === "dive" && attacker instanceof FlyingEnemy;
  trackHealableDamage(
    hero,
    dives ? attacker.attackFromSky(hero.fighter, blow) : attacker.attack(hero.fighter, blow),
  );
  interruptRevives(state, hero);
  if (!hero.fighter.isAlive()) knockDown(hero);
}
