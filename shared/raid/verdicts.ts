import { percent } from "../combat/damage.ts";
import { FlyingEnemy } from "../combat/enemy.ts";
import { BLOWS } from "../content/creatures.ts";
import { FAIR_WARNING_TICKS } from "../content/yeti.ts";
import { isAway } from "./absence.ts";
import { MAX_CLOCK_LAG } from "./commands.ts";
import { collapse, isEvading, kitOf } from "./hero-body.ts";
import { interruptRevives } from "./revives.ts";
import { noteWound } from "./runes.ts";
import type { Hazard, RaidHero, RaidState } from "./state.ts";
import { arrivalTick, covers, endTickOf, type Telegraph } from "./telegraph.ts";
import { staggerYeti } from "./yeti.ts";

/** A telegraph outlives its blow by this much, so that every screen gets to show the blast. */
const LINGER_TICKS = MAX_CLOCK_LAG + 5;
/** How thick the front of a travelling blow is, in ticks of its travel. */
const FRONT_TICKS = 2;

/** Judges each hero once for each blow, at the moment that the blow reaches them on their own screen. */
export function judgeHazards(state: RaidState): void {
  for (const hazard of state.hazards) {
    const { telegraph, judged } = hazard;
    if (state.tick < telegraph.blastTick) continue;
    for (const hero of state.heroes) {
      if (judged.includes(hero.seat) || hero.seenTick < verdictTick(telegraph, hero)) continue;
      judged.push(hero.seat);
      // One who has just left is judged too, or leaving and rejoining would be a dodge.
      if (!isAway(hero) && hero.fighter.isAlive()) judge(state, hazard, hero);
    }
    if (state.tick === telegraph.blastTick + MAX_CLOCK_LAG) splitDamage(state, hazard);
  }
  state.hazards = state.hazards.filter(({ telegraph }) => state.tick < endTickOf(telegraph) + LINGER_TICKS);
}

/** A hero who comes back is spared the blows that are too near to have given them fair warning. */
export function excuseFromUnseenBlows(state: RaidState, hero: RaidHero): void {
  for (const { telegraph, judged } of state.hazards) {
    if (telegraph.blastTick < state.tick + FAIR_WARNING_TICKS) judged.push(hero.seat);
  }
}

/** A dash outruns a travelling blow. One that touches its front is through it, and is not caught up later. */
const verdictTick = (telegraph: Telegraph, hero: RaidHero): number =>
  Math.max(telegraph.blastTick, arrivalTick(telegraph, hero) - (isEvading(hero) ? FRONT_TICKS : 0));

function judge(state: RaidState, hazard: Hazard, hero: RaidHero): void {
  const { telegraph } = hazard;
  if (!isCaught(state, telegraph, hero)) {
    if (hazard.threatened.includes(hero.seat) || covers(telegraph, hero)) hero.dodges++;
  } else if (telegraph.attack === "mark") {
    hazard.sharing.push(hero.seat);
  } else {
    wound(state, hazard, hero, 1);
  }
}

/** Caught means caught wherever on its trail the screen may have drawn the hero. */
function isCaught(state: RaidState, telegraph: Telegraph, hero: RaidHero): boolean {
  // A dash counts in inputs. Without this bound, withholding them would stretch its safety.
  const dashedLately = state.tick - hero.dashTick <= kitOf(hero).dash.invulnerableTicks + MAX_CLOCK_LAG;
  const stances = hero.silentTicks > MAX_CLOCK_LAG ? [] : hero.trail;
  return (
    covers(telegraph, hero) &&
    stances.every((stance) => covers(telegraph, stance) && !(stance.evading && dashedLately))
  );
}

function splitDamage(state: RaidState, hazard: Hazard): void {
  const { sharing } = hazard;
  for (const hero of state.heroes) {
    if (sharing.includes(hero.seat)) wound(state, hazard, hero, sharing.length);
  }
  if (sharing.length > 1) staggerYeti(state);
}

function wound(
  state: RaidState,
  { telegraph, attacker, power }: Hazard,
  hero: RaidHero,
  sharers: number,
): void {
  const { attack, blastTick } = telegraph;
  // Circles that burst together wound once, or a huddle would be killed outright.
  if (state.tick < hero.shieldedUntil || hero.woundTick === blastTick) return;
  hero.woundTick = blastTick;
  const modifiers = [percent(BLOWS[attack].power), percent(power), [1, sharers] as const];
  const blow = { modifiers, random: state.random };
  const dives = attack === "dive" && attacker instanceof FlyingEnemy;
  noteWound(hero, dives ? attacker.attackFromSky(hero.fighter, blow) : attacker.attack(hero.fighter, blow));
  interruptRevives(state, hero);
  if (!hero.fighter.isAlive()) collapse(hero);
}
