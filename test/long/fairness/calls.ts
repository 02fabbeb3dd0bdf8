// A call is one success or failure as a screen showed it. `isGranted` asks, later, whether the server let it succeed.
// Where several heroes are judged together, the doubt goes to the players: a failure `isDisputed` if other screens
// showed on the right side those whom this one did not.

import { expect } from "vitest";
import { metres, secondsToTicks } from "../../../shared/math/units.ts";
import { BOSS_ID } from "../../../shared/raid/aim.ts";
import { mechanicOf, isCarried } from "../../../shared/raid/mechanic.ts";
import { onEachFrame } from "./party.ts";
import { depthIn, FAR_ENOUGH, gapBetween, marginAt, testsAfter, concerns } from "./screen.ts";

/** About what a hero runs in one round trip. */
const CLOSE = { distance: metres(1), ticks: secondsToTicks(0.25) };
/** The server has answered an input by then. The same hit of a combo, or another dash, comes later. */
const ANSWER_MS = 350;
const WARRIOR_HEALTH = 500;

const isAnswerTo =
  (shownAt) =>
  ({ at }) =>
    at > shownAt && at < shownAt + ANSWER_MS;

/** `seenRight` are the seats that any screen showed on the right side of this area. It is full only later. */
function callOf(test, frame, { hero, isMoving }, server, seenRight) {
  const { telegraph, mechanic, marker, isPulse, tick } = test;
  const { seat } = hero;
  const margin = marginAt(frame, test, seat, hero);
  const isClose = Math.abs(margin) < CLOSE.distance;
  const ofArea = {
    key: `area ${telegraph.id}`,
    succeeds: margin > 0,
    isClose,
    isGranted: () => server.hasPassed(telegraph),
  };
  if (marker.endsWith("chain")) return { ...ofArea, isDisputed: () => seenRight.size > 0 };
  if (marker === "spread" && telegraph.seat === seat)
    return {
      ...ofArea,
      isDisputed: () => frame.heroes.every((each) => each === hero || seenRight.has(each.seat)),
    };
  if (marker === "gather" || marker === "tower") {
    if (margin < -CLOSE.distance) return undefined;
    const inside = frame.heroes.filter((each) => depthIn(telegraph, each) > 0).length;
    const isCounted = () => margin <= 0 || server.hazards.get(telegraph.id).cleared.includes(seat);
    return {
      key: ofArea.key,
      succeeds: inside >= telegraph.needs,
      isClose: isClose || inside === telegraph.needs,
      isGranted: () => server.hasPassed(telegraph) && isCounted(),
      isDisputed: () => seenRight.size >= telegraph.needs,
    };
  }

  const [kind, due] = isPulse ? ["pulses", tick] : ["blasts", telegraph.blastTick];
  const harmless =
    marker === "far" ? Math.round(((1 - FAR_ENOUGH) * mechanic.damage * WARRIOR_HEALTH) / 100) : 0;
  const ofWound = {
    key: `${kind} ${due}`,
    isGranted: () => (server.heroes[seat][kind].get(due) ?? 0) <= harmless,
  };
  if (marker === "still" || marker === "move")
    return { ...ofWound, succeeds: isMoving === (marker === "move"), isClose: true };
  const evades = hero.invulnerable && (marker === "avoid" || marker === "dash");
  return {
    ...ofWound,
    succeeds: margin > 0 || evades,
    isClose: isClose || (evades && margin <= 0),
    isDisputed: () => isCarried(mechanic) && seenRight.has(seat),
  };
}

/** Areas that blast together wound once, so they make one call. */
function mergeInto(call, twin) {
  const isDisputed = [call, twin].filter(({ succeeds }) => !succeeds).map((each) => each.isDisputed);
  call.isDisputed = () => isDisputed.every((ask) => ask?.());
  call.succeeds &&= twin.succeeds;
  call.isClose ||= twin.isClose;
}

/** Judges each blast and each pulse by the first frame that shows it. */
export function watchBlasts(players, server) {
  const calls = [];
  const seenRight = new Map();
  for (const player of players) {
    const byKey = new Map();
    const blasted = new Set();
    let before = player.frame;
    onEachFrame(player, (frame) => {
      const { hero, seat } = player;
      const earlier = before.heroes.find((each) => each.seat === seat);
      const isMoving = gapBetween(hero, earlier) > 1;
      for (const test of testsAfter(frame, hero, before.tick)) {
        const { telegraph, marker, isPulse } = test;
        if (test.tick > frame.tick || (!isPulse && blasted.has(telegraph.id))) continue;
        blasted.add(telegraph.id);
        const right = seenRight.get(telegraph.id) ?? new Set();
        seenRight.set(telegraph.id, right);
        for (const each of frame.heroes)
          if (concerns(test, each) && marginAt(frame, test, each.seat, each) > 0) right.add(each.seat);
        if (!concerns(test, hero)) continue;

        const call = callOf(test, frame, { hero, isMoving }, server, right);
        if (call && byKey.has(call.key)) mergeInto(byKey.get(call.key), call);
        else if (call) {
          byKey.set(call.key, Object.assign(call, { marker, attack: telegraph.attack, seat }));
          calls.push(call);
        }
      }
      before = frame;
    });
  }
  return calls;
}

/** Judges each blow on the boss while `attack`, or its absence, promises something of it. */
export const watchBlowsDuring = (attack) => (players, server) => {
  const calls = [];
  const mechanic = mechanicOf(players[0].frame.encounter, { attack });
  for (const player of players) {
    let latest;
    onEachFrame(player, (frame, events) => {
      const telegraph = (latest = frame.telegraphs.findLast((each) => each.attack === attack) ?? latest);
      const strike = events.find(
        ({ type, seat, enemy }) => type === "strike" && seat === player.seat && enemy === BOSS_ID,
      );
      if (!strike || !telegraph) return;
      const isAnswer = isAnswerTo(performance.now());
      const blow = () =>
        server.heroes[player.seat].blows.find(
          (each) => isAnswer(each) && each.combo === strike.combo && each.enemy === BOSS_ID,
        );
      const depth = depthIn(telegraph, player.hero);
      const isWithin = depth > 0 && frame.tick < telegraph.blastTick;
      const ticksFromAnEnd = Math.min(
        frame.tick - telegraph.startTick,
        Math.abs(frame.tick - telegraph.blastTick),
      );
      const isClose = Math.abs(depth) < CLOSE.distance || ticksFromAnEnd < CLOSE.ticks;
      const call =
        mechanic.judge === "blows"
          ? { succeeds: isWithin, isGranted: () => blow()?.isCounted }
          : mechanic.bossTakes > 100
            ? { succeeds: isWithin, isGranted: () => blow()?.takes >= mechanic.bossTakes }
            : { succeeds: !isWithin, isGranted: () => blow()?.takes > mechanic.bossTakes };
      calls.push({ ...call, isClose, seat: player.seat });
    });
  }
  return calls;
};

/** Judges each dash by whether the screen showed it at once as a perfect dodge. */
export function watchDashes(players, server) {
  const calls = [];
  for (const player of players)
    onEachFrame(player, (_frame, events) => {
      const has = (wanted) => events.some(({ type, seat }) => type === wanted && seat === player.seat);
      if (!has("dash")) return;
      const isAnswer = isAnswerTo(performance.now());
      const isGranted = () => server.heroes[player.seat].perfects.some(isAnswer);
      calls.push({ succeeds: has("perfect"), isClose: true, isGranted, seat: player.seat });
    });
  return calls;
}

export const isPlainFailure = (call) => !call.succeeds && !call.isDisputed?.();

/** Easy successes would only flatter the figure, so one counts only if the server refused it. */
export function tally(calls) {
  const successes = calls.filter((call) => call.succeeds && (call.isClose || !call.isGranted()));
  const failures = calls.filter(isPlainFailure);
  const disputed = calls.filter((call) => !call.succeeds).length - failures.length;
  const honoured = successes.filter((call) => call.isGranted()).length;
  const upheld = failures.filter((call) => !call.isGranted()).length;
  return {
    ...{ honoured, successes: successes.length, upheld, failures: failures.length },
    toString: () =>
      `honoured: ${honoured} of ${successes.length}, failures upheld: ${upheld} of ${failures.length}, disputed: ${disputed}`,
  };
}

export function expectFair({ honoured, successes, upheld, failures }, leastSuccesses) {
  expect(successes).toBeGreaterThanOrEqual(leastSuccesses);
  expect(honoured / successes).toBeGreaterThanOrEqual(0.99);
  expect(upheld / failures).toBeGreaterThan(0.5);
}
