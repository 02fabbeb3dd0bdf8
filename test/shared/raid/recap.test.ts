import { expect, test } from "vitest";
import { inflate } from "../../../server/util/inflate.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { mechanicOf } from "../../../shared/raid/mechanic.ts";
import { createRematch } from "../../../shared/raid/stages.ts";
import { createRaid } from "../../../shared/raid/state.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { readInputLog } from "../../../shared/replay/raid/input-log.ts";
import { readRaidSetup } from "../../../shared/replay/raid/verify.ts";
import { unpackReplay } from "../../../shared/replay/read.ts";
import { verifyReplay } from "../../../shared/replay/verify.ts";
import { startTestFight } from "../../support/raid.ts";
import { recordRaid, replayFileOf } from "../../support/replays.ts";

/** Plays a file's inputs, and counts from the outside: by what happens to each hero's health, and to the enemies'. */
function recount(body) {
  const state = createRaid(readRaidSetup(body));
  const commandsAt = readInputLog(body.tracks.proof);
  const heroes = new Map();
  let mended = 0;
  for (let row = 0; !state.recap; row++) {
    stepRaid(state, commandsAt(row));
    for (const { seat, fighter } of state.stage === "fighting" ? state.heroes : []) {
      if (heroes.has(seat)) continue;
      const count = { damage: 0, taken: 0, falls: [] };
      heroes.set(seat, count);
      const { attack, hurt, heal } = fighter;
      fighter.attack = (...blow) => {
        const dealt = attack.apply(fighter, blow);
        count.damage += dealt;
        return dealt;
      };
      fighter.hurt = (amount) => {
        count.taken += Math.min(amount, fighter.getHealth());
        if (amount >= fighter.getHealth()) count.falls.push(state.tick);
        hurt.call(fighter, amount);
      };
      fighter.heal = (amount) => {
        const before = fighter.getHealth();
        heal.call(fighter, amount);
        // A revive starts from nothing, and a new phase gives far more than a rune's pulse.
        if (before > 0 && amount < fighter.getMaxHealth() / 10) mended += fighter.getHealth() - before;
      };
    }
  }
  return { heroes, mended };
}

const sumOf = (list, field) => list.reduce((sum, item) => sum + item[field], 0);

test.each([
  [
    "won",
    {
      difficulty: "hard",
      botSkill: { ...BALANCE_BOTS.team, flawSeed: 3 },
      tuning: { bossHealth: 50, bossStrength: 130 },
    },
  ],
  [
    "lost",
    { botSkill: { ...BALANCE_BOTS.loners, flawSeed: 3 }, tuning: { bossHealth: 100, bossStrength: 150 } },
  ],
])("the recap of a fight that is %s equals what its replay gives", (stage, options) => {
  const { raid, draft } = recordRaid({ heroes: 4, ...options });
  const file = replayFileOf(draft);
  const { replay, body } = unpackReplay(file, inflate);
  const last = replay.frameAt(replay.durationMs);
  expect([raid.stage, verifyReplay(file, inflate).status]).toEqual([stage, "verified"]);
  expect(last.recap).toEqual(raid.recap);

  const { heroes, costs, bossPercent, endTick } = last.recap;
  const counted = recount(body);
  for (const { seat, damage, taken, falls, perfects, played, dodges, revives } of heroes) {
    expect({ damage, taken, falls: falls.map(({ tick }) => tick) }).toEqual(counted.heroes.get(seat));
    expect(last.heroes.find((hero) => hero.seat === seat)).toMatchObject({
      perfects,
      played,
      dodges,
      revives,
    });
  }
  expect(sumOf(heroes, "healing")).toBe(counted.mended);
  expect(sumOf(costs, "damage")).toBe(sumOf(heroes, "taken"));
  expect(sumOf(costs, "falls")).toBe(heroes.flatMap(({ falls }) => falls).length);
  expect([bossPercent, endTick]).toEqual([
    Math.ceil((100 * last.boss.health) / last.boss.maxHealth),
    last.stageTick,
  ]);
  for (const field of ["healing", "taken", "played"]) expect(sumOf(heroes, field), field).toBeGreaterThan(0);

  const names = costs.map(({ cause }) => mechanicOf(replay.encounter, { attack: cause }).names.en);
  expect(new Set(names).size, "the parts of one attack count as one").toBe(names.length);
  draft.head.recap.heroes[0].taken--;
  expect(verifyReplay(replayFileOf(draft), inflate)).toMatchObject({ status: "tampered", part: "its recap" });
});

test("a rematch knows the party's best attempt on its difficulty", () => {
  let { state } = startTestFight([{}]);
  const earlierOf = ([percent, ticks, difficulty = "normal"]) => {
    const { setup, party } = createRematch(state, 1);
    state = createRaid(setup);
    stepRaid(state, [
      ...party.map((join) => ({ ...join, away: false })),
      { type: "difficulty", difficulty },
      { type: "start" },
    ]);
    for (let tick = 1; tick < ticks; tick++) stepRaid(state);
    const { fighter } = state.boss;
    fighter.setHealth((fighter.getMaxHealth() * percent) / 100);
    state.heroes[0].fighter.die();
    stepRaid(state);
    return (
      state.recap.earlier && [
        state.recap.earlier.count,
        state.recap.earlier.best.bossPercent,
        state.recap.earlier.best.fightTicks,
      ]
    );
  };
  const fights = [
    [60, 9],
    [80, 9],
    [50, 9, "hard"],
    [0, 29],
    [0, 19],
    [0, 24],
    [10, 4],
  ];
  expect(fights.map(earlierOf)).toEqual([
    undefined,
    [1, 60, 10],
    undefined,
    [2, 60, 10],
    [3, 0, 30],
    [4, 0, 20],
    [5, 0, 20],
  ]);
});
