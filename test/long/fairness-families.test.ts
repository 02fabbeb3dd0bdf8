import { describe, expect, test } from "vitest";
import { MAX_HEROES } from "../../shared/content/arena.ts";
import { distance } from "../../shared/math/geometry.ts";
import { isCarried } from "../../shared/raid/mechanic.ts";
import { encounterOf, FAMILIES } from "../support/families.ts";
import {
  expectFair,
  tally,
  watchBlasts,
  watchBlowsDuring,
  watchDashes,
  isPlainFailure,
} from "./fairness/calls.ts";
import { onEachFrame, startLaggingParty } from "./fairness/party.ts";
import { keepStriking, playAtTheEdges, wander } from "./fairness/players.ts";
import { recordServer } from "./fairness/server.ts";

const SAMPLE = { successes: Number(process.env.FAIRNESS_SAMPLE ?? 100), failures: 15 };
/** By then the server and every screen have judged what one screen has shown. */
const SETTLING_MS = 600;
const LONGEST_MS = 3000 * SAMPLE.successes;

/** Waiting for a blast tests nothing, so warnings are cut to this. Some mechanics need more, to give any calls. */
const WARNING = 1.2;
const EXCEPTIONS = {
  tower: { warning: 2 },
  "weak-side": { warning: 3, recovery: 0.5 },
  interrupt: { recovery: 1, needs: 500 },
  adds: { recovery: 6 },
  hide: { delay: 0 },
  "hide-2": { warning: 1, lingers: { seconds: 1, solid: true } },
};

/** A larger party costs more for each call, and changes only these. */
const CROWDED = ["stack", "line-stack", "spread", "tower"];

function hurried(families) {
  const encounter = encounterOf(families);
  Object.assign(encounter.phases[0], { pause: 0, rest: 0 });
  for (const [id, mechanic] of Object.entries(encounter.mechanics)) {
    if (!families.some((family) => id.startsWith(family))) continue;
    const follows = isCarried(mechanic) ? WARNING : Math.min(mechanic.follows ?? 0, 0.3);
    const recovery = mechanic.lingers?.damage ? mechanic.lingers.seconds : 0;
    encounter.mechanics[id] = { ...mechanic, warning: WARNING, follows, recovery, ...EXCEPTIONS[id] };
  }
  return encounter;
}

async function startDrill(families) {
  const tuning = { bossHealth: 1000, bossStrength: 100 };
  const size = families.some((family) => CROWDED.includes(family)) ? MAX_HEROES : 4;
  const party = await startLaggingParty(size, { encounter: hurried(families), tuning });
  return { ...party, server: recordServer(party.world, party.raid) };
}

/** Casts the families over and over, until the screens have shown enough close successes and enough failures. */
async function measure(name, families, play, watch, { successes, failures } = SAMPLE) {
  const { world, players, server } = await startDrill(families);
  for (const player of players) play(player);
  const calls = watch(players, server);
  const count = (isWanted) => seen.filter(isWanted).length;
  const isEnough = () =>
    count(({ succeeds, isClose }) => succeeds && isClose) >= successes && count(isPlainFailure) >= failures;
  let [seen, ms] = [[], 0];
  for (; ms < LONGEST_MS && !isEnough(); ms += SETTLING_MS) {
    seen = [...calls];
    await world.advance(SETTLING_MS);
  }
  const figures = tally(seen);
  console.log(`${name} ${figures}`);
  return figures;
}

const PUSHES = ["push", "pull", "pushing-wave"];
/** The families in which a blow on the boss is what succeeds, and the mechanic that decides it. */
const BLOWS = { "weak-side": "weak-side", interrupt: "interrupt", invulnerable: "invulnerable-2" };
const BLASTS = Object.keys(FAMILIES).filter(
  (family) => ![...PUSHES, ...Object.keys(BLOWS), "raid-wide"].includes(family),
);

describe("at 200 ms round trip with 30 ms of jitter, the server grants 99% of what succeeds on a screen", () => {
  test.each(BLASTS)("%s", async (family) => {
    expectFair(await measure(family, [family], playAtTheEdges, watchBlasts), SAMPLE.successes);
  });

  test.each(Object.entries(BLOWS))("%s", async (family, attack) => {
    expectFair(await measure(family, [family], keepStriking, watchBlowsDuring(attack)), SAMPLE.successes);
  });

  test("perfect dodges", async () => {
    const families = ["area", "single-target", "charge"];
    const alwaysDash = (player) => playAtTheEdges(player, 100);
    expectFair(await measure("perfect dodges", families, alwaysDash, watchDashes), SAMPLE.successes);
  });

  test("raid-wide, which nothing escapes on either", async () => {
    const figures = await measure("raid-wide", ["raid-wide"], playAtTheEdges, watchBlasts, {
      successes: 0,
      failures: 40,
    });
    expect(figures).toMatchObject({ successes: 0, upheld: figures.failures });
  });
});

test.each(PUSHES)(
  "at 200 ms with jitter, a %s causes no correction at 30, 60 or 120 frames a second",
  async (family) => {
    const { world, players } = await startDrill([family]);
    const pushes = { 30: 0, 60: 0, 120: 0 };
    const corrections = [];
    for (const player of players) {
      wander(player);
      onEachFrame(player, (_frame, events) => {
        if (events.some(({ type, seat }) => type === "pushed" && seat === player.seat))
          pushes[player.framesPerSecond]++;
      });
      // The reconciler's own `error` would miss a correction so long that it is not eased.
      const { reconciler } = player.feed.own;
      const reconcile = reconciler.reconcile.bind(reconciler);
      reconciler.reconcile = (acknowledged) => {
        const before = { ...reconciler.state };
        reconcile(acknowledged);
        corrections.push(distance(before, reconciler.state));
      };
    }
    await world.until(() => Math.min(...Object.values(pushes)) >= SAMPLE.successes / 5, LONGEST_MS);
    await world.advance(1000);
    console.log(
      `${family} corrections: ${corrections.filter(Boolean).length} in ${JSON.stringify(pushes)} pushes`,
    );
    expect(corrections.length).toBeGreaterThan(500);
    expect(corrections.filter(Boolean)).toEqual([]);
  },
);
