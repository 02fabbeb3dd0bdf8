import { describe, expect, test } from "vitest";
import { distance, headingTo, QUARTER_TURN } from "../../shared/math/geometry.ts";
import { Random } from "../../shared/math/random.ts";
import { botIntent } from "../../shared/raid/bot.ts";
import { BUTTON, NO_INTENT } from "../../shared/raid/hero-body.ts";
import { arrivalTick, covers } from "../../shared/raid/telegraph.ts";
import { botViewOfFrame } from "../support/player.ts";
import { run } from "../support/raid.ts";
import { BAD_NETWORK } from "../support/relay.ts";
import { startWorld } from "../support/world.ts";

/** Four players, each on a bad network of their own, against a Yeti that neither dies nor kills. */
async function endlessFight() {
  const world = await startWorld({ raid: { tuning: { yetiHealth: 10_000, yetiStrength: 1 } } });
  const players = [];
  for (const [seed, framesPerSecond] of [60, 30, 120, 60].entries()) {
    const details = { via: await world.relay({ ...BAD_NETWORK, seed }), framesPerSecond };
    players.push(await (players[0] ? world.join(players[0].code, details) : world.host(details)));
  }
  await world.advance(2000);
  players[0].send("start");
  await world.until(() => world.raidOf(players[0]).stage === "fighting");

  /** Three minutes of each phase. */
  async function playThrough() {
    const { fighter } = world.raidOf(players[0]).yeti;
    for (const share of [1, 0.6, 0.3]) {
      fighter.setHealth(Math.round(fighter.getMaxHealth() * share));
      await world.advance(180_000);
    }
  }
  return { world, players, playThrough };
}

describe("at 200 ms round trip with 30 ms of jitter", () => {
  test.each([30, 60, 120])(
    "the hero moves on the next frame after input, at %i frames a second",
    async (rate) => {
      const world = await startWorld();
      const player = await world.host({ via: await world.relay(BAD_NETWORK), framesPerSecond: rate });
      const random = new Random(rate);
      for (let press = 0; press < 30; press++) {
        await world.advance(random.between(300, 400));
        const { frame, hero } = player;
        const rightwards = press % 2 === 0;
        player.intent = run(rightwards ? 0 : 128);
        await world.until(() => player.frame !== frame);
        expect((player.hero.x - hero.x) * (rightwards ? 1 : -1)).toBeGreaterThan(10);
        await world.advance(200);
        player.intent = NO_INTENT;
      }
    },
  );

  test.each([30, 60, 120])(
    "running, stopping and dashing need no correction, at %i frames a second",
    async (rate) => {
      const world = await startWorld();
      const player = await world.host({ via: await world.relay(BAD_NETWORK), framesPerSecond: rate });
      await world.advance(1000);
      const corrections = [];
      const { reconciler } = player.feed.own;
      player.onFrame = () => corrections.push(Math.abs(reconciler.error.x) + Math.abs(reconciler.error.y));
      const random = new Random(rate);
      for (let turn = 0; turn < 120; turn++) {
        // Kept to the far side from the ready circle, and running into the sleeping Yeti and the edge.
        const heading = player.hero.x < 0 ? random.between(-40, 40) : random.below(256);
        player.intent = random.chance(20)
          ? NO_INTENT
          : { ...run(heading), buttons: random.chance(10) ? BUTTON.dash : 0 };
        await world.advance(random.between(100, 900));
      }
      player.intent = NO_INTENT;
      await world.advance(1000);
      expect(reconciler.reconcileSeq).toBeGreaterThan(700);
      expect(Math.max(...corrections)).toBe(0);
      expect(distance(player.hero, world.heroOf(player))).toBe(0);
    },
  );

  test("another player's run is drawn smoothly", async () => {
    const world = await startWorld();
    const runner = await world.host();
    const viewer = await world.join(runner.code, { via: await world.relay(BAD_NETWORK) });
    await world.advance(3000);
    runner.intent = run(0);
    await world.advance(600);
    const places = [];
    viewer.onFrame = (frame) => places.push(frame.heroes.find(({ seat }) => seat === runner.seat).x);
    await world.advance(1500);
    const strides = places.slice(1).map((x, index) => x - places[index]);
    const mean = (places.at(-1) - places[0]) / strides.length;
    expect(Math.min(...strides)).toBeGreaterThan(mean * 0.4);
    expect(Math.max(...strides)).toBeLessThan(mean * 1.6);
  });

  test("at least 99% of the dodges seen on a screen hold on the server", async () => {
    const { world, players, playThrough } = await endlessFight();
    const blows = new Map();
    const blowFor = (seat, { id }) =>
      blows.get(`${seat}/${id}`) ?? blows.set(`${seat}/${id}`, {}).get(`${seat}/${id}`);

    for (const player of players) {
      const random = new Random(player.seat);
      let reactionTicks = 0;
      player.onFrame = (frame, events) => {
        // Late on purpose, so that many escapes are decided by the last step.
        if (events.some(({ type }) => type === "action")) reactionTicks = random.between(15, 50);
        player.intent = botIntent(botViewOfFrame(frame, player.seat), { reactionTicks });
        for (const telegraph of frame.telegraphs) {
          const blow = blowFor(player.seat, telegraph);
          const exposed = covers(telegraph, player.hero) && !player.hero.invulnerable;
          if (frame.tick >= arrivalTick(telegraph, player.hero)) blow.seen ??= exposed ? "hit" : "dodged";
          else if (exposed) blow.marginTicks = arrivalTick(telegraph, player.hero) - frame.tick;
        }
      };

      const hero = world.heroOf(player);
      let health = hero.fighter.getHealth();
      let sharesDue = 0;
      world.afterEachStep(() => {
        const judged = world
          .raidOf(player)
          .hazards.filter((hazard) => hazard.judged.includes(hero.seat))
          .map((hazard) => ({ hazard, blow: blowFor(hero.seat, hazard.telegraph) }))
          .filter(({ blow }) => blow.wounded === undefined)
          .sort((a, b) => (b.blow.seen === "hit") - (a.blow.seen === "hit"));
        // Each blow of this feeble Yeti takes one point, and a marked circle at most three.
        let wounds = Math.max(0, health - hero.fighter.getHealth());
        if (sharesDue > 0 && wounds > 0) wounds = sharesDue = 0;
        for (const { hazard, blow } of judged) {
          const shares = hazard.sharing.includes(hero.seat);
          if (shares) sharesDue++;
          blow.wounded = shares || wounds-- > 0;
        }
        health = hero.fighter.getHealth();
      });
    }
    await playThrough();

    const decided = [...blows.values()].filter(
      (blow) => blow.marginTicks !== undefined && blow.wounded !== undefined,
    );
    const dodges = decided.filter(({ seen }) => seen === "dodged");
    const honoured = dodges.filter(({ wounded }) => !wounded);
    const narrow = dodges.filter(({ marginTicks }) => marginTicks < 6);
    const hits = decided.filter(({ seen }) => seen === "hit");
    const taken = hits.filter(({ wounded }) => wounded);
    console.log(
      `dodges honoured: ${honoured.length} of ${dodges.length} (${narrow.length} in the last 200 ms); ` +
        `blows seen to hit that did: ${taken.length} of ${hits.length}`,
    );
    expect(dodges.length).toBeGreaterThan(150);
    expect(narrow.length).toBeGreaterThan(50);
    expect(honoured.length / dodges.length).toBeGreaterThanOrEqual(0.99);
    expect(taken.length / hits.length).toBeGreaterThan(0.8);
  });

  test("at least 99% of the strikes seen on a screen land on the server", async () => {
    const { world, players, playThrough } = await endlessFight();
    const strikes = [];
    for (const player of players) {
      const landed = [];
      player.onFrame = (frame, events) => {
        // Circles at the very tip of the sword's reach, where a Yeti drawn late matters most.
        const gap = distance(player.hero, frame.yeti) - 4000;
        const heading = headingTo(player.hero, frame.yeti) + (gap > 0 ? 0 : gap < -300 ? 100 : QUARTER_TURN);
        player.intent = { ...run(heading), buttons: BUTTON.attack };
        if (events.some(({ type, seat }) => type === "strike" && seat === player.seat)) {
          strikes.push({ at: performance.now(), landed });
        }
      };
      let damage = 0;
      world.afterEachStep(() => {
        if (world.heroOf(player).damage > damage) landed.push(performance.now());
        damage = world.heroOf(player).damage;
      });
    }
    await playThrough();
    const seen = [...strikes];
    await world.advance(1000);

    // Strikes are at least 366 ms apart, so this window can hold only the one that was seen.
    const honoured = seen.filter(({ at, landed }) => landed.some((time) => time > at && time < at + 350));
    console.log(`strikes honoured: ${honoured.length} of ${seen.length}`);
    expect(seen.length).toBeGreaterThan(1000);
    expect(honoured.length / seen.length).toBeGreaterThanOrEqual(0.99);
  });
});
