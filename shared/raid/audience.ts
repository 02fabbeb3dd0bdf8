// What a party's audience can vote into a fight: the boss's next attack, or a gift that a hero must fetch.

import { ARENA } from "../content/arena.ts";
import { distance, FULL_TURN, moveAlong, nearestTo, ORIGIN, type Point } from "../math/geometry.ts";
import { metres, percentOf, secondsToTicks } from "../math/units.ts";
import { GIFT, GIFTS, isGiftOnGround, type AudienceChoice, type Gift } from "../view/audience-choice.ts";
import { blockersOn } from "./arena-collision.ts";
import { fillGauge } from "./break-gauge.ts";
import { availableMechanic } from "./hazards/cast.ts";
import { castsOf } from "./mechanic.ts";
import { disqualifyRecord } from "./record-eligibility.ts";
import { healHero } from "./runes.ts";
import { currentPhase, groundAt, isStanding, type RaidState } from "./state.ts";

const GIFT_EFFECTS: Record<Gift, (state: RaidState) => void> = {
  mend(state) {
    for (const hero of state.heroes.filter(isStanding))
      healHero(state, hero, percentOf(hero.fighter.getMaxHealth(), GIFT.mendPercent));
  },
  shield(state) {
    for (const hero of state.heroes.filter(isStanding))
      hero.shieldedUntil = Math.max(hero.shieldedUntil, state.tick + secondsToTicks(GIFT.shieldSeconds));
  },
  stagger: (state) => fillGauge(state, 100),
};

/** Only what the phase would cast anyway. Each of those is proved fair alone, so in any order. */
export const availableTricks = (state: RaidState): string[] =>
  [...new Set(castsOf(currentPhase(state)))].filter((id) => availableMechanic(state, id));

const DROP = { away: metres(4), headings: 8, bestRadius: ARENA.radius / 2 };

/** A short run from one of the heroes, on open ground, and halfway to the edge if it can be. */
function dropPoint(state: RaidState): Point {
  const { x, y } = state.random.pick(state.heroes.filter(isStanding)) ?? ORIGIN;
  const blockers = blockersOn(groundAt(state, state.tick), state.boss.action, state.boss);
  const offRing = (point: Point) => Math.abs(distance(point, ORIGIN) - DROP.bestRadius);
  const [best = { x, y }] = Array.from({ length: DROP.headings }, (_, index) =>
    moveAlong({ x, y }, (index * FULL_TURN) / DROP.headings, DROP.away),
  )
    .filter((point) => blockers.every((blocker) => distance(point, blocker) > blocker.reach + GIFT.reach))
    .filter((point) => distance(point, ORIGIN) < ARENA.radius)
    .sort((a, b) => offRing(a) - offRing(b));
  return best;
}

/** `attack` is empty for a gift. */
export function applyAudienceChoice(
  state: RaidState,
  { kind, attack }: Pick<AudienceChoice, "kind" | "attack">,
): void {
  disqualifyRecord(state, "audience");
  if (kind === "trick") state.boss.trick = attack;
  const place = kind === "trick" ? ORIGIN : dropPoint(state);
  state.audienceChoice = { kind, attack, ...place, startTick: state.tick, takenTick: 0 };
}

export function stepGift(state: RaidState): void {
  const choice = state.audienceChoice;
  if (!choice || !isGiftOnGround(choice, state.tick)) return;
  const nearest = nearestTo(choice, state.heroes.filter(isStanding));
  const gift = GIFTS.find((each) => each === choice.kind);
  if (!gift || !nearest || distance(nearest, choice) > GIFT.reach) return;
  state.audienceChoice = { ...choice, takenTick: state.tick };
  GIFT_EFFECTS[gift](state);
}
