// Players who make as many close calls as they can. Each steers by its own screen.

import { headingTo, moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import { Random } from "../../../shared/math/random.ts";
import { clamp, metres } from "../../../shared/math/units.ts";
import { BUTTON, MAX_STICK_TILT, NEUTRAL_INPUT } from "../../../shared/raid/hero-movement.ts";
import { isCarried, isGroupMarker } from "../../../shared/raid/mechanic.ts";
import { onEachFrame } from "./party.ts";
import { gapBetween, marginAt, testsAfter, concerns } from "./screen.ts";

/** A run's length in one tick. */
const STRIDE = 187;
/** Beyond this, a player heads back, so as not to be held against the arena's edge. */
const ROAM = metres(11.5);

const towards = (hero, goal, buttons = 0) => ({
  heading: headingTo(hero, goal),
  throttle: Math.min(MAX_STICK_TILT, Math.round((MAX_STICK_TILT * gapBetween(hero, goal)) / STRIDE)),
  buttons,
});

/** Decides once a tick. */
function steer(player, decide) {
  const random = new Random(1000 + player.seat);
  let decidedTick;
  onEachFrame(player, (frame) => {
    if (decidedTick === Math.floor(frame.tick)) return;
    decidedTick = Math.floor(frame.tick);
    player.intent = decide(frame, player.hero, random);
  });
}

/** Every few blasts, all wait on the wrong side, so that it is failed on every screen. */
const WRONG_SIDE = { way: -1, lead: 100, dashLead: undefined };

const drawPlan = (random, marker, dashPercent) => ({
  /** Ticks before the blast at which it crosses the edge, starts or stops. Below 0 is too late. Allies see it later still. */
  lead: random.between(0, isGroupMarker(marker) ? 18 : 8),
  /** It crosses to the right side, or to the wrong one; or it waits by the edge, at `offset`. */
  way: random.pick([1, 1, 1, 1, 1, -1, 0, 0]),
  offset: random.between(-200, 500),
  dashLead: random.chance(dashPercent) ? random.between(-1, 11) : undefined,
  wander: { heading: random.below(256), throttle: random.between(3, MAX_STICK_TILT), buttons: 0 },
});

/** The soonest test, and of several at once, the nearest. Two players share each tower. */
function nextTest(frame, hero) {
  const tests = testsAfter(frame, hero, frame.tick - 2).filter(
    (test) => test.tick > frame.tick - 2 && concerns(test, hero),
  );
  const home = moveAlong(ORIGIN, 64 * (hero.seat % 4) + 1, metres(6));
  const order = (test) =>
    1000 * test.tick +
    (test.marker === "tower" ? gapBetween(test.telegraph, home) : marginAt(frame, test, hero.seat, hero)) /
      100;
  return tests.map((test) => [order(test), test]).sort(([a], [b]) => a - b)[0]?.[1];
}

/** Crosses each area's edge within a few ticks of its blast, in either direction, or dashes as it lands. */
export function playAtTheEdges(player, dashPercent = 20) {
  let plan, plannedFor;
  let blasts = 0;
  steer(player, (frame, hero, random) => {
    const test = nextTest(frame, hero);
    const isAstray = gapBetween(hero, ORIGIN) > ROAM;
    if (!test) return isAstray ? towards(hero, ORIGIN) : NEUTRAL_INPUT;
    const { telegraph, mechanic, marker, isPulse } = test;
    const due = isPulse ? test.tick : telegraph.blastTick;
    if (plannedFor !== due) {
      plan = {
        ...drawPlan(random, marker, dashPercent),
        ...(++blasts % (isGroupMarker(marker) ? 4 : 8) === 0 && WRONG_SIDE),
      };
      plannedFor = due;
    }
    const wait = test.tick - frame.tick;
    const wander = isAstray ? towards(hero, ORIGIN) : plan.wander;
    if (isAstray) plan.wander = wander;

    if (marker === "still" || marker === "move") {
      const isRight = wait <= plan.lead === plan.way >= 0;
      return isRight === (marker === "move") ? wander : NEUTRAL_INPUT;
    }
    const isCarrier =
      isCarried(mechanic) && telegraph.seat === hero.seat && (marker === "dash" || marker === "gather");
    const cannotWalkOut = isCarrier || marker === "brace" || telegraph.shape === "ring";
    const dashLead = plan.dashLead ?? (cannotWalkOut && marker !== "gather" ? plan.lead : undefined);
    const dashes = dashLead !== undefined && (marker === "avoid" || marker === "dash" || marker === "brace");
    const buttons = dashes && wait <= dashLead ? BUTTON.dash : 0;
    if (cannotWalkOut) return { ...wander, throttle: Math.min(wander.throttle, 8), buttons };

    if (isAstray) return { ...wander, buttons };

    // Both ends of a chain move, each by an old sight of the other, so they overshoot.
    const farthest = marker.endsWith("chain") && plan.way < 0 ? 2000 : 700;
    const crossing = plan.way * clamp((plan.lead - wait) * STRIDE, -700, farthest);
    const wanted = dashes ? -700 : plan.way === 0 ? plan.offset : crossing;
    const marginBy = (x, y) => marginAt(frame, test, hero.seat, { x: hero.x + x, y: hero.y + y });
    const margin = marginBy(0, 0);
    const [dx, dy] = [marginBy(10, 0) - margin, marginBy(0, 10) - margin];
    const length = (wanted - margin) / (Math.hypot(dx, dy) || 1);
    return towards(hero, { x: hero.x + dx * length, y: hero.y + dy * length }, buttons);
  });
}

/** Strikes the boss without a break, and weaves across the edge of its weak side if it has one. */
export function keepStriking(player) {
  steer(player, (frame, hero) => {
    const cone = frame.telegraphs.findLast(
      ({ shape, attack }) => shape === "cone" && attack === frame.boss.action.kind,
    );
    const weave = Math.round(14 * Math.sin(frame.tick / 6 + hero.seat));
    const side = cone ? cone.heading + (hero.seat % 2 ? cone.spread : -cone.spread) + weave : 32 * hero.seat;
    const here = headingTo(frame.boss, hero);
    const turn = clamp(((side - here + 128) & 255) - 128, -16, 16);
    return towards(
      hero,
      moveAlong(frame.boss, (here + turn) & 255, frame.boss.radius + metres(0.8)),
      BUTTON.attack,
    );
  });
}

/** Runs, stops, attacks and dashes at random. */
export function wander(player) {
  steer(player, (_frame, hero, random) => {
    if (random.chance(85)) return player.intent;
    if (random.chance(20)) return NEUTRAL_INPUT;
    const buttons = (random.chance(20) ? BUTTON.dash : 0) | (random.chance(30) ? BUTTON.attack : 0);
    return towards(hero, moveAlong(ORIGIN, random.below(256), metres(8)), buttons);
  });
}
