import { expect, test } from "vitest";
import { inflate } from "../../server/util/inflate.ts";
import { DIFFICULTY_NAMES } from "../../shared/content/difficulties.ts";
import { DUEL_FORMAT_NAMES } from "../../shared/duel/formats.ts";
import { secondsToTicks } from "../../shared/math/units.ts";
import { verifyReplay } from "../../shared/replay/verify.ts";
import { duelReplayFile, raidReplayFile } from "../support/replays.ts";
import { ALLY_BOT_SKILL, BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";

const verdictOn = (file) => verifyReplay(file, inflate);

test("100 raids with lag, lost inputs, drop-ins and comebacks all verify", () => {
  const outcomes = { won: 0, lost: 0, abandoned: 0 };
  for (let seed = 0; seed < 100; seed++) {
    const { status, replay } = verdictOn(
      raidReplayFile({
        ...{ seed, eventful: true, heroes: 1 + (seed % 7), difficulty: DIFFICULTY_NAMES[seed % 3] },
        botSkill: seed % 4 === 0 ? BALANCE_BOTS.mashers : ALLY_BOT_SKILL,
        tuning:
          seed % 4 === 0 ? { bossHealth: 100, bossStrength: 2000 } : { bossHealth: 8, bossStrength: 200 },
        mostTicks: secondsToTicks(seed % 10 === 1 ? 8 : 30) + (seed % 4),
      }),
    );
    expect([seed, status]).toEqual([seed, "verified"]);
    outcomes[replay.result.outcome]++;
  }
  expect(Math.min(...Object.values(outcomes)), JSON.stringify(outcomes)).toBeGreaterThanOrEqual(5);
});

test("100 duels with bots, missed turns and forfeits all verify", () => {
  const reasons = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const { status, replay } = verdictOn(
      duelReplayFile({
        ...{
          seed,
          format: DUEL_FORMAT_NAMES[seed % 3],
          erratic: seed % 5 > 0,
          bot: seed % 7 === 0 ? "easy" : undefined,
        },
        forfeitTurn: seed % 4 === 0 ? seed % 7 : Infinity,
      }),
    );
    expect([seed, status]).toEqual([seed, "verified"]);
    reasons.add(replay.result.reason);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(["knockout", "forfeit"]));
});
