import { describe, expect, test } from "vitest";
import { BOON_LIMITS } from "../../shared/content/boon-rules.ts";
import { BUILT_IN_DESCENT } from "../../shared/content/descent/index.ts";
import { HERO_CLASSES } from "../../shared/content/looks.ts";
import { Random } from "../../shared/math/random.ts";
import { kitWithBoons } from "../../shared/raid/boons/kit.ts";
import { BUTTON, NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { runIntent } from "../support/raid.ts";
import { BAD_NETWORK } from "../support/relay.ts";
import { startTestServer } from "../support/test-server.ts";
import { expectFair, tally, watchBlasts } from "./fairness/calls.ts";
import { makeInto, onEachFrame, startLaggingParty } from "./fairness/party.ts";
import { playAtTheEdges } from "./fairness/players.ts";
import { recordServer } from "./fairness/server.ts";

const { boons } = BUILT_IN_DESCENT;
const boonsFor = (heroClass) => boons.filter((boon) => (boon.heroClass ?? heroClass) === heroClass);

describe("at 200 ms round trip with 30 ms of jitter", () => {
  test.each(HERO_CLASSES)(
    "a %s is predicted with no correction under each boon, and under seeded sets of them",
    async (heroClass) => {
      const world = await startTestServer({ stepMs: 11 });
      const player = await world.host({ via: await world.relay(BAD_NETWORK), framesPerSecond: 30 });
      makeInto(heroClass, world, player);
      await world.advance(1000);
      const corrected = new Set();
      const { reconciler } = player.feed.own;
      const [random, own] = [new Random(1), boonsFor(heroClass)];
      const sets = Array.from({ length: 10 }, () => random.shuffled(own).slice(0, BOON_LIMITS.perHero));
      for (const held of [...own.map((boon) => [boon]), ...sets]) {
        world.heroOf(player).kit = kitWithBoons(heroClass, held);
        await world.advance(400);
        expect(player.hero.kit).toEqual(world.heroOf(player).kit);
        player.onFrame = () => (reconciler.error.x || reconciler.error.y) && corrected.add(held);
        for (let turn = 0; turn < 8; turn++) {
          // Kept to the far side from the ready circle.
          const heading = player.hero.x < 0 ? random.between(-40, 40) : random.below(256);
          const buttons = (turn % 2 ? BUTTON.dash : 0) | (random.chance(70) ? BUTTON.attack : 0);
          player.intent = { ...runIntent(heading), buttons };
          await world.advance(random.between(150, 700));
        }
        // A boon is picked at rest.
        player.intent = NEUTRAL_INPUT;
        await world.until(() => world.heroOf(player).dashWait + world.heroOf(player).combo === 0);
      }
      expect(reconciler.reconcileSeq).toBeGreaterThan(1000);
      expect([...corrected]).toEqual([]);
    },
  );

  test("the server grants 99% of what succeeds on a screen, with every boon in some hero's hands", async () => {
    const tuning = { bossHealth: 10_000, bossStrength: 1 };
    const { world, players, raid } = await startLaggingParty(4, { tuning });
    raid.difficulty = "nightmare";
    for (const player of players) {
      playAtTheEdges(player, 40);
      onEachFrame(player, ({ tick }) => {
        if (tick % 300 < 100)
          player.intent = { ...player.intent, buttons: player.intent.buttons | BUTTON.attack };
      });
    }
    const calls = watchBlasts(players, recordServer(world, raid));
    const [random, untried] = [new Random(1), new Set(boons)];
    for (const share of [1, 0.6, 0.3]) {
      for (const hero of raid.heroes) {
        const own = random.shuffled(boonsFor(hero.look.heroClass));
        const need = (boon) => Number(untried.has(boon)) * (boon.heroClass ? 2 : 1);
        const held = own.sort((a, b) => need(b) - need(a)).slice(0, BOON_LIMITS.perHero);
        for (const boon of held) untried.delete(boon);
        hero.kit = kitWithBoons(hero.look.heroClass, held);
      }
      raid.boss.fighter.setHealth(Math.round(raid.boss.fighter.getMaxHealth() * share));
      await world.advance(60_000);
    }
    const seen = [...calls];
    await world.advance(1000);
    console.log(`with boons ${tally(seen)}`);
    expect([untried.size, raid.heroes.every(({ boonState }) => boonState.firings > 0)]).toEqual([0, true]);
    expectFair(tally(seen), 100);
  });
});
