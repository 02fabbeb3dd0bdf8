import { BOON_LIMITS } from "../content/boon-rules.ts";
import type { Boon } from "../content/descent/types.ts";
import { AWAY_TICKS } from "../raid/absence.ts";
import { kitWithBoons } from "../raid/boons/kit.ts";
import { isBot, raidParty, type RaidHero } from "../raid/state.ts";
import { drawOffer } from "./draws.ts";
import { RUN_RULES } from "./rules.ts";
import { withIdsIn, type Run } from "./state.ts";

const pickedBy = ({ heroes }: Run, seat: number): string[] => heroes[seat]?.boons ?? [];

export function boonsOf(run: Run, seat: number): Boon[] {
  const picked = withIdsIn(run.setup.boons, pickedBy(run, seat));
  return [...(run.twist ? [run.twist] : []), ...picked].slice(0, BOON_LIMITS.perHero);
}

export const picksLeft = (run: Run, seat: number): number => run.picks - pickedBy(run, seat).length;

export const isHeard = (run: Run, seat: number): boolean =>
  run.raid.tick - (run.heardAt[seat] ?? -Infinity) < AWAY_TICKS;

export const mayPick = ({ offers }: Run, seat: number, boon: string): boolean =>
  offers[seat]?.boons.some(({ id }) => id === boon) === true;

function withdrawOffer(run: Run, seat: number): void {
  if (seat in run.offers && Reflect.deleteProperty(run.offers, seat)) run.changes++;
}

export function pickBoon(run: Run, hero: RaidHero, boon: string): void {
  const { seat, look } = hero;
  run.heroes[seat] = { race: look.race, heroClass: look.heroClass, boons: [...pickedBy(run, seat), boon] };
  hero.kit = kitWithBoons(look.heroClass, boonsOf(run, seat));
  withdrawOffer(run, seat);
}

/** A hero who has just been made, or has changed its look, has its class's bare kit. */
function equip(run: Run, hero: RaidHero): void {
  const { seat, look } = hero;
  if (run.stage === "gathering") {
    // Its pick may have been for another class.
    if (run.heroes[seat]?.heroClass !== look.heroClass) Reflect.deleteProperty(run.heroes, seat);
    else run.heroes[seat] = { race: look.race, heroClass: look.heroClass, boons: pickedBy(run, seat) };
  }
  hero.kit = kitWithBoons(look.heroClass, boonsOf(run, seat));
  withdrawOffer(run, seat);
}

function makeOffer(run: Run, { seat, look }: RaidHero): void {
  const { setup, raid, handicaps } = run;
  const fewer = handicaps.filter(({ does }) => does === "fewerOffers").length;
  const picker = {
    heroClass: look.heroClass,
    owned: boonsOf(run, seat),
    hasAllies: raidParty(raid).length > 1,
  };
  const drawn = drawOffer(setup.progress.seed, setup.boons, picker, RUN_RULES.offered);
  // From the front, which is the class's own.
  const boons = drawn.slice(Math.min(fewer, drawn.length - 1));
  if (boons.length === 0) return;
  run.offers[seat] = { boons, byTick: 0 };
  run.changes++;
}

/** A clock runs only while its player is there, so that a reload or a drop takes no choice from them. */
function stepOffer(run: Run, hero: RaidHero): void {
  const { seat } = hero;
  const offer = run.offers[seat];
  const [first] = offer?.boons ?? [];
  if (!offer || !first) return;
  const { tick } = run.raid;
  const isTimed = run.stage !== "gathering" && isHeard(run, seat);
  if (isBot(hero) || (isTimed && offer.byTick > 0 && tick >= offer.byTick))
    return pickBoon(run, hero, first.id);
  if (isTimed === offer.byTick > 0) return;
  offer.byTick = isTimed ? tick + RUN_RULES.pickTicks : 0;
  run.changes++;
}

/** Whoever has had fewer picks than the run has given is offered the rest, whenever they come. */
export function stepPicks(run: Run): void {
  const { raid, stage } = run;
  for (const hero of raid.heroes) {
    const { seat } = hero;
    if (!hero.kit.boons) equip(run, hero);
    if (hero.gone || raid.recap || stage === "voting") withdrawOffer(run, seat);
    else if (seat in run.offers) stepOffer(run, hero);
    else if (picksLeft(run, seat) > 0) makeOffer(run, hero);
  }
}
