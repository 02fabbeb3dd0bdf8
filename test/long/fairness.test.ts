import { describe, expect, test } from "vitest";
import { CLASS_KITS } from "../../shared/content/hero-attack-and-dash.ts";
import { HERO_CLASSES } from "../../shared/content/looks.ts";
import { distance, headingTo, QUARTER_TURN } from "../../shared/math/geometry.ts";
import { Random } from "../../shared/math/random.ts";
import { distanceToBody, BOSS_ID } from "../../shared/raid/aim.ts";
import { BUTTON, NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { WEATHER_KINDS } from "../../shared/weather/rules.ts";
import { runIntent, CREATURE_OF_ATTACK } from "../support/raid.ts";
import { BAD_NETWORK, PHONE_NETWORK } from "../support/relay.ts";
import { startTestServer } from "../support/test-server.ts";
import { expectFair, tally, watchBlasts } from "./fairness/calls.ts";
import { makeInto, startLaggingParty } from "./fairness/party.ts";
import { playAtTheEdges } from "./fairness/players.ts";
import { recordServer } from "./fairness/server.ts";

/** Four players of every class, against enemies that neither die nor kill. */
async function endlessFight(network) {
  const tuning = { bossHealth: 10_000, bossStrength: 1 };
  const { world, players, raid } = await startLaggingParty(4, { tuning }, network);

  async function playThrough(msOfEachPhase) {
    for (const share of [1, 0.6, 0.3]) {
      raid.boss.fighter.setHealth(Math.round(raid.boss.fighter.getMaxHealth() * share));
      await world.advance(msOfEachPhase);
    }
  }
  return { world, players, raid, playThrough };
}

describe("at 200 ms round trip with 30 ms of jitter", () => {
  test.each([30, 60, 120])(
    "the hero moves on the next frame after input, at %i frames a second",
    async (rate) => {
      const world = await startTestServer();
      const player = await world.host({ via: await world.relay(BAD_NETWORK), framesPerSecond: rate });
      const random = new Random(rate);
      for (let press = 0; press < 30; press++) {
        await world.advance(random.between(300, 400));
        const { frame, hero } = player;
        const rightwards = press % 2 === 0;
        player.intent = runIntent(rightwards ? 0 : 128);
        await world.until(() => player.frame !== frame);
        expect((player.hero.x - hero.x) * (rightwards ? 1 : -1)).toBeGreaterThan(10);
        await world.advance(200);
        player.intent = NEUTRAL_INPUT;
      }
    },
  );

  test.each([
    [30, "warrior"],
    [60, "sorcerer"],
    [120, "thief"],
    [30, "thief"],
  ])(
    "at %i frames a second, a %s runs, stops, attacks and dashes through every weather with no correction",
    async (rate, heroClass) => {
      const world = await startTestServer();
      const player = await world.host({ via: await world.relay(BAD_NETWORK), framesPerSecond: rate });
      makeInto(heroClass, world, player);
      await world.advance(1000);
      const corrections = [];
      const { reconciler } = player.feed.own;
      player.onFrame = () => corrections.push(Math.abs(reconciler.error.x) + Math.abs(reconciler.error.y));
      const random = new Random(rate);
      const felt = new Set();
      for (let turn = 0; turn < 120; turn++) {
        if (turn % 5 === 0) world.raidOf(player).weather = WEATHER_KINDS[(turn / 5) % WEATHER_KINDS.length];
        felt.add(reconciler.state.weather);
        // Kept to the far side from the ready circle, and running into the sleeping Yeti and the edge.
        const heading = player.hero.x < 0 ? random.between(-40, 40) : random.below(256);
        player.intent = random.chance(20)
          ? NEUTRAL_INPUT
          : {
              ...runIntent(heading),
              buttons: (random.chance(25) ? BUTTON.dash : 0) | (random.chance(40) ? BUTTON.attack : 0),
            };
        await world.advance(random.between(100, 900));
      }
      player.intent = NEUTRAL_INPUT;
      await world.advance(1000);
      expect(felt.size).toBe(WEATHER_KINDS.length);
      expect(reconciler.reconcileSeq).toBeGreaterThan(700);
      expect(Math.max(...corrections)).toBe(0);
      expect(distance(player.hero, world.heroOf(player))).toBe(0);
    },
  );

  test("another player's run is drawn smoothly", async () => {
    const world = await startTestServer();
    const runner = await world.host();
    const viewer = await world.join(runner.code, { via: await world.relay(BAD_NETWORK) });
    await world.advance(3000);
    runner.intent = runIntent(0);
    await world.advance(600);
    const places = [];
    viewer.onFrame = (frame) => places.push(frame.heroes.find(({ seat }) => seat === runner.seat).x);
    await world.advance(1500);
    const strides = places.slice(1).map((x, index) => x - places[index]);
    const mean = (places.at(-1) - places[0]) / strides.length;
    expect(Math.min(...strides)).toBeGreaterThan(mean * 0.4);
    expect(Math.max(...strides)).toBeLessThan(mean * 1.6);
  });
});

describe.each([
  ["steady", BAD_NETWORK, 350],
  ["lossy", PHONE_NETWORK, 790],
])("on a %s link of 200 ms", (link, network, answerMs) => {
  test("at least 99% of the dodges seen on a screen hold on the server", async () => {
    const { world, players, raid, playThrough } = await endlessFight(network);
    raid.difficulty = "nightmare";
    for (const player of players) playAtTheEdges(player);
    const calls = watchBlasts(players, recordServer(world, raid));
    const ofCreatures = (all) => all.filter(({ attack }) => attack in CREATURE_OF_ATTACK);
    await playThrough(200_000);
    const isEnough = () =>
      ofCreatures(calls).filter(({ succeeds, isClose }) => succeeds && isClose).length > 50;
    await world.until(isEnough, 300_000);
    const seen = [...calls];
    await world.advance(1000);

    const dodges = tally(seen.filter(({ marker }) => marker === "avoid" || marker === "dash"));
    const fromCreatures = tally(ofCreatures(seen));
    console.log(`${link} dodges ${dodges}; from creatures ${fromCreatures}; every mechanic ${tally(seen)}`);
    expectFair(dodges, 150);
    expect(dodges.upheld / dodges.failures).toBeGreaterThan(0.8);
    expect(fromCreatures.successes).toBeGreaterThan(50);
    expectFair(tally(seen), 150);
  });

  test("a hero who runs and dashes is hardly ever corrected", async () => {
    const world = await startTestServer({ stepMs: 11 });
    const player = await world.host({ via: await world.relay(network), framesPerSecond: 30 });
    await world.advance(1000);
    const [{ reconciler }, random] = [player.feed.own, new Random(1)];
    const errors = [];
    player.onFrame = () => errors.push(Math.hypot(reconciler.error.x, reconciler.error.y));
    for (let turn = 0; turn < 400; turn++) {
      const heading = player.hero.x < 0 ? random.between(-40, 40) : random.below(256);
      player.intent = { ...runIntent(heading), buttons: random.chance(25) ? BUTTON.dash : 0 };
      await world.advance(random.between(100, 800));
    }
    const corrections = errors.filter((error, frame) => error > (errors[frame - 1] ?? 0) + 10).length;
    console.log(`${link} corrections: ${corrections} in ${Math.round(errors.length / 30)} s`);
    expect(corrections).toBeLessThanOrEqual(2);
  });

  test("at least 99% of the strikes seen on a screen land on the server, on the enemy seen", async () => {
    const { world, players, playThrough } = await endlessFight(network);
    const strikes = [];
    for (const player of players) {
      const hero = world.heroOf(player);
      const { heroClass } = hero.look;
      const { reach, backstabPercent } = CLASS_KITS[heroClass];
      const landed = [];
      player.onFrame = (frame, events) => {
        // Circles at the very tip of its reach, where a Yeti drawn late matters most, with creatures at its heels.
        const gap = distanceToBody(player.hero, frame.boss) - reach;
        const heading = headingTo(player.hero, frame.boss) + (gap > 0 ? 0 : gap < -300 ? 100 : QUARTER_TURN);
        player.intent = { ...runIntent(heading), buttons: BUTTON.attack };
        for (const event of events) {
          if (event.type === "strike" && event.seat === player.seat)
            strikes.push({ ...event, heroClass, at: performance.now(), landed });
        }
      };
      const attack = hero.fighter.attack.bind(hero.fighter);
      hero.fighter.attack = (target, blow) => {
        const enemy = world.raidOf(player).creatures.find(({ fighter }) => fighter === target)?.id ?? BOSS_ID;
        const backstab = blow.modifiers.some(([percent]) => percent === backstabPercent);
        landed.push({ at: performance.now(), combo: hero.combo, enemy, backstab });
        return attack(target, blow);
      };
    }
    await playThrough(120_000);
    const seen = [...strikes];
    await world.advance(1000);

    // The same hit of a combo comes at most every 800 ms, so this window can hold only the one that was seen.
    const isHonoured = ({ at, combo, enemy, backstab, landed }) =>
      landed.some(
        (hit) =>
          hit.at > at &&
          hit.at < at + answerMs &&
          hit.combo === combo &&
          hit.enemy === enemy &&
          hit.backstab >= backstab,
      );
    const groups = {
      ...Object.fromEntries(
        HERO_CLASSES.map((name) => [name, seen.filter(({ heroClass }) => heroClass === name)]),
      ),
      "on the Yeti": seen.filter(({ enemy }) => enemy === BOSS_ID),
      "on creatures": seen.filter(({ enemy }) => enemy !== BOSS_ID),
      backstabs: seen.filter(({ backstab }) => backstab),
    };
    const counts = Object.entries(groups).map(([name, group]) => [
      name,
      group.filter(isHonoured).length,
      group.length,
    ]);
    console.log(
      `${link} strikes honoured: ${seen.filter(isHonoured).length} of ${seen.length}; ${counts.map(([name, held, all]) => `${name} ${held} of ${all}`).join("; ")}`,
    );
    for (const [name, held, all] of counts) {
      expect(all, name).toBeGreaterThan(300);
      expect(held / all, name).toBeGreaterThanOrEqual(0.99);
    }
  });
});
