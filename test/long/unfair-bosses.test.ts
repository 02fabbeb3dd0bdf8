import { describe, expect, test } from "vitest";
import { withMoreWarning } from "../../shared/raid/fairness/answers.ts";
import { proveFair } from "../../shared/raid/fairness/prove.ts";
import { settingsOf } from "../../shared/raid/fairness/settings.ts";
import { playTrial, stageTrial } from "../../shared/raid/fairness/trial.ts";
import { stepRaid } from "../../shared/raid/step.ts";
import { GUIDE } from "../support/boss-guide.ts";
import { bossWith, loadBoss, SLAM } from "../support/content.ts";

const CENTRE = { x: 0, y: 0 };

function load(boss) {
  const { encounter, said } = loadBoss({ ...boss, boss: { species: "yeti", basics: [], ...boss.boss } });
  expect(said).toEqual([]);
  return encounter;
}

const findingsOf = (boss) => proveFair(load(boss)).findings;

const UNFAIR = {
  "a warning of half a second": [
    bossWith({ jab: { ...SLAM, shape: { radius: 0.5 }, warning: 0.5 } }),
    { kind: "short-warning", mechanic: "jab" },
  ],
  "an area that follows until just before its blast": [
    bossWith({ hound: { ...SLAM, warning: 3, follows: 2.8 } }),
    { kind: "short-warning", mechanic: "hound" },
  ],
  "a circle too wide to leave, which a dash does not escape": [
    bossWith({ nova: { ...SLAM, shape: { radius: 12 }, warning: 1.5, pierces: true } }),
    { kind: "no-way-out", mechanic: "nova", heroes: 1, seconds: 1.5 },
  ],
  "a safe zone across the arena": [
    bossWith({ haven: { ...SLAM, at: { x: 12, y: 0 }, judge: "outside" } }),
    { kind: "no-way-out", mechanic: "haven" },
  ],
  "two blows that take a dash, one straight after the other": [
    bossWith({ pair: { ...SLAM, follows: 2, repeat: { count: 2, every: 0.7 } } }),
    { kind: "no-way-out", mechanic: "pair", problem: expect.stringContaining("no dash ready") },
  ],
  "hiding behind a rock that has gone by then": [
    bossWith({
      glare: { at: CENTRE, warning: 6, judge: "sheltered", damage: 30, with: ["rock"] },
      rock: { shape: { radius: 1.2 }, at: { x: 6, y: 0 }, warning: 1, lingers: { seconds: 2, solid: true } },
    }),
    { kind: "no-shelter", mechanic: "glare" },
  ],
  "three towers for a lone hero": [
    bossWith({
      towers: {
        ...SLAM,
        at: CENTRE,
        aim: 0,
        offset: 7,
        warning: 6,
        judge: "count",
        repeat: { count: 3, arc: 360 },
      },
    }),
    { kind: "too-few-heroes", mechanic: "towers", heroes: 1 },
  ],
  "a floor that burns everywhere": [
    bossWith({
      flood: { shape: { radius: 15 }, at: CENTRE, warning: 3, lingers: { seconds: 5, damage: 5 } },
    }),
    { kind: "no-safe-ground", mechanic: "flood" },
  ],
  "a spread that eight cannot fit in the arena": [
    bossWith({
      scatter: {
        ...{ shape: { radius: 14 }, at: "hero", heroes: { count: 8 }, warning: 6, follows: 6 },
        ...{ judge: "others", damage: 20 },
      },
    }),
    { kind: "no-way-out", mechanic: "scatter", problem: expect.stringContaining("clear of the others") },
  ],
  "an interrupt that takes longer than its warning": [
    bossWith({ chant: { warning: 3, judge: "blows", needs: 10, damage: 20 } }),
    { kind: "unwinnable-race", mechanic: "chant", heroes: 1 },
  ],
  "raid-wide blows that nobody outlives": [
    bossWith({ bellow: { warning: 2, pierces: true, damage: 40 } }),
    { kind: "unavoidable-damage", mechanic: "bellow" },
  ],
  "a push that hurts everyone too much": [
    bossWith({ gale: { warning: 2, pierces: true, push: 3, damage: 40 } }),
    { kind: "unavoidable-damage", problem: expect.stringContaining('"gale" 100%') },
  ],
  "a shield that never drops": [
    bossWith(
      { ward: { warning: 30, bossTakes: 0 } },
      { phases: [{ casts: ["ward"], pause: 0.5, rest: 0.5 }] },
    ),
    { kind: "endless", mechanic: "ward" },
  ],
  "more health than ten minutes take away": [
    bossWith({ slam: SLAM }, { boss: { health: 50_000 } }),
    { kind: "endless", problem: expect.stringContaining("Lower its health") },
  ],
};

test.each(Object.entries(UNFAIR))("the proof names %s", (_name, [boss, finding]) => {
  expect(findingsOf(boss)).toContainEqual(expect.objectContaining(finding));
});

test("a finding says where and when, and the warning that it asks for mends it", () => {
  const encounter = load(bossWith({ nova: { ...SLAM, shape: { radius: 10 }, pierces: true, warning: 1.2 } }));
  const [finding, ...others] = proveFair(encounter).findings;
  const place = { x: expect.any(Number), y: expect.any(Number) };
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ phase: 1, difficulty: "normal", hero: place, attacker: place });
  expect(proveFair(withMoreWarning(encounter, "nova", finding.moreWarning)).findings).toEqual([]);
  expect(proveFair(withMoreWarning(encounter, "nova", finding.moreWarning - 0.3)).findings).toHaveLength(1);
});

test("an area that only a dash gets out of is fair, and is pointed out", () => {
  const phases = [{ casts: ["slam"], pause: 20 }];
  const proofWith = (warning) =>
    proveFair(load(bossWith({ slam: { ...SLAM, shape: { radius: 3 }, warning } }, { phases })));
  expect(proofWith(1)).toMatchObject({ findings: [], takeDash: ["slam"] });
  expect(proofWith(2)).toMatchObject({ findings: [], takeDash: [] });
});

describe("what is unfair only in some fights is named with that fight", () => {
  const nova = { ...SLAM, shape: { radius: 12 }, warning: 1.5, pierces: true };
  const withNova = (more) =>
    bossWith({ slam: SLAM, nova: { ...nova, ...more } }, { phases: [{ casts: ["slam", "nova"] }] });

  test.each([
    [{ difficulty: "nightmare" }, withNova({ difficulty: "nightmare" })],
    [{ heroes: 5 }, withNova({ minHeroes: 5 })],
    [
      { phase: 2 },
      bossWith({ slam: SLAM, nova }, { phases: [{ casts: ["slam"] }, { below: 50, casts: ["nova"] }] }),
    ],
  ])("%o", (when, boss) => {
    expect(findingsOf(boss)).toEqual([expect.objectContaining({ mechanic: "nova", ...when })]);
  });
});

test("an answer that the proof finds costs nothing when it is played in a whole raid", () => {
  let played = 0;
  for (const mechanics of GUIDE.families) {
    const encounter = load(bossWith(mechanics));
    if (Object.values(mechanics).some((each) => each.pierces || each.summon || each.judge === "blows"))
      continue;
    if (Object.values(mechanics).some(({ judge }) => judge === "share" || judge === "distance")) continue;
    const setting = settingsOf(encounter).find(({ heroes }) => heroes === 2);
    const trial = {
      encounter,
      setting,
      heroClass: "thief",
      turn: 4,
      excused: new Set(),
      work: { steps: 0, takeDash: new Set() },
    };
    const { inputs, failure } = playTrial({ ...trial, attempt: 1 });
    const { state } = stageTrial(trial);
    for (const commands of inputs) stepRaid(state, commands);
    const wounds = state.heroes.map(({ fighter }) => fighter.getMaxHealth() - fighter.getHealth());
    expect([failure, wounds], setting.attack).toEqual([undefined, [0, 0]]);
    played++;
  }
  expect(played).toBeGreaterThan(15);
});
