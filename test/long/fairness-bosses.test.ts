import { describe, expect, test } from "vitest";
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import { BOSS_ID } from "../../shared/raid/aim.ts";
import { encounterOf } from "../support/families.ts";
import { expectFair, tally, watchBlasts } from "./fairness/calls.ts";
import { onEachFrame, startLaggingParty } from "./fairness/party.ts";
import { keepStriking, playAtTheEdges } from "./fairness/players.ts";
import { recordServer } from "./fairness/server.ts";

const tuning = { bossHealth: 10_000, bossStrength: 1 };

describe("at 200 ms round trip with 30 ms of jitter", () => {
  // The default boss has a longer test of its own.
  test.each(Object.values(ENCOUNTERS).filter((encounter) => encounter !== DEFAULT_ENCOUNTER))(
    "the server grants 99% of what succeeds on a screen against the $id",
    async (encounter) => {
      const { world, players, raid } = await startLaggingParty(4, { encounter, tuning });
      raid.difficulty = "nightmare";
      for (const player of players) playAtTheEdges(player);
      const calls = watchBlasts(players, recordServer(world, raid));
      for (const share of [1, 0.6, 0.3]) {
        raid.boss.fighter.setHealth(Math.round(raid.boss.fighter.getMaxHealth() * share));
        await world.advance(55_000);
      }
      const seen = [...calls];
      await world.advance(1000);
      console.log(`${encounter.id} ${tally(seen)}`);
      expectFair(tally(seen), 100);
    },
  );

  test("every strike that a screen shows on a boss that dives and comes up lands", async () => {
    const encounter = encounterOf([]);
    const below = { names: encounter.names, from: "below", warning: 0.6 };
    encounter.mechanics.sink = { ...below, next: "rise" };
    encounter.mechanics.rise = { ...below, shape: { radius: 1 }, travel: 0.3, recovery: 0.4 };
    Object.assign(encounter.phases[0], { casts: ["sink"], pause: 0.3, rest: 0.3 });
    const { world, players, raid } = await startLaggingParty(4, { encounter, tuning });
    const server = recordServer(world, raid);
    const strikes = [];
    for (const player of players) {
      keepStriking(player);
      onEachFrame(player, (_frame, events) => {
        for (const { type, seat, enemy, combo } of events)
          if (type === "strike" && seat === player.seat && enemy === BOSS_ID)
            strikes.push({ seat, combo, at: performance.now() });
      });
    }
    await world.until(() => strikes.length >= 200, 200_000);
    const seen = [...strikes];
    await world.advance(1000);
    const lost = seen.filter(
      ({ seat, combo, at }) =>
        !server.heroes[seat].blows.some((blow) => blow.combo === combo && blow.at > at && blow.at < at + 350),
    );
    expect(lost).toEqual([]);
  });
});
