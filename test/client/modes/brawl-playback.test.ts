import { expect, test } from "vitest";
import { formatBugReport } from "../../../client/modes/brawl/bug-report.ts";
import { FightFilter } from "../../../client/modes/brawl/fight-filter.ts";
import { BrawlPlayback } from "../../../client/modes/brawl/playback.ts";
import { fightDurationMs } from "../../../shared/brawl/playback.ts";
import { readRoster } from "../../../shared/brawl/roster/read.ts";
import { LARGEST_ROSTER, SMALL_ROSTER } from "../../support/rosters.ts";

const FRAME_MS = 20;
const { fighters } = readRoster(SMALL_ROSTER);
const at = (fights, speed = 1) => ({ fights, speed, playing: true });

test("a fight is told only as its blow lands, and the winner only once the last loser has fallen", () => {
  const playback = new BrawlPlayback(fighters, 1, at(0));
  expect(playback.next(FRAME_MS)).toBeUndefined();
  const events = [];
  while (playback.brawl.next) {
    const fight = playback.brawl.next;
    playback.follow(at(fight.number));
    let hasLanded = false;
    for (let ms = 0; ms < fightDurationMs(fight); ms += FRAME_MS) {
      const { beats, sought } = playback.next(FRAME_MS);
      if (!sought) events.push(...beats.map(({ event }) => event.type));
      hasLanded ||= beats.some(({ event }) => event.damage > 0);
      expect([playback.fightCount.value, playback.displayedFight.value.isDecided]).toEqual([
        fight.number - Number(!hasLanded),
        hasLanded,
      ]);
      expect(/and (wins|loses)/.test(formatBugReport(playback))).toBe(hasLanded);
      expect(playback.isOver.value).toBe(events.includes("end"));
    }
    expect(hasLanded).toBe(true);
  }
  expect(events.filter((type) => type === "enter")).toHaveLength(2 * playback.log.length);
  expect(events.slice(-2)).toEqual(["faint", "end"]);
});

test("a rush, a hidden tab and a late arrival all leave the same log, and the ring on its last fight", () => {
  const many = readRoster(LARGEST_ROSTER).fighters;
  const [rushed, hidden] = [new BrawlPlayback(many, 5, at(0)), new BrawlPlayback(many, 5, at(0))];
  const acted = new Set();
  for (let fights = 30; fights <= 3000; fights += 30) {
    rushed.follow(at(fights, 1000));
    rushed.next(100);
    acted.add(rushed.displayedFight.value.fight.number);
  }
  expect(acted.size).toBeGreaterThan(5);
  expect(acted.size).toBeLessThan(25);
  rushed.follow({ ...at(3000, 1000), playing: false });
  for (let fights = 1; fights <= 3000; fights++) hidden.follow(at(fights));
  const seen = [rushed, hidden, new BrawlPlayback(many, 5, at(3000))].map((playback) => {
    for (let frame = 0; frame < 4; frame++) playback.next(60_000);
    return [playback.displayedFight.value.fight.number, playback.log.map(({ loser }) => loser.index).join()];
  });
  expect(seen).toEqual(Array(3).fill([3000, seen[2][1]]));
});

test("with any box ticked, only the fights that involve one of them show", () => {
  const { log } = new BrawlPlayback(readRoster(LARGEST_ROSTER).fighters.slice(0, 10), 1, at(200));
  const involving = (...indexes) =>
    log.filter(
      ({ attacker, defender }) => indexes.includes(attacker.index) || indexes.includes(defender.index),
    );
  const filter = new FightFilter();
  expect(filter.apply(log)).toBe(log);
  filter.toggle("warrior");
  expect(filter.apply(log)).toEqual(involving(0, 5));
  filter.toggle(1);
  expect(filter.apply(log)).toEqual(involving(0, 5, 1));
  filter.toggle("warrior");
  expect(filter.apply(log)).toEqual(involving(1));
});

test("a bug report has the seed and the current fight, and reads as its roster", () => {
  const report = formatBugReport(new BrawlPlayback(fighters, 77, at(3)));
  expect(report).toMatch(/\nSeed: 77\nFight: 3, line \d attacks line \d\n3\. /);
  expect(readRoster(report)).toEqual({ fighters, problems: [] });
});
