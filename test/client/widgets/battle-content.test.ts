import { expect, test } from "vitest";
import { readReplayInBrowser } from "../../../client/net/read-replay.ts";
import { LiveBattlePlayback } from "../../../client/widgets/battle/battle-playback.ts";
import { createHudContext } from "../../../client/widgets/battle/hud-context.ts";
import { narrateLog } from "../../../client/widgets/battle/narration.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { CLASS_KITS } from "../../../shared/content/hero-attack-and-dash.ts";
import { moveStyleOf } from "../../../shared/view/move-style.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { duelReplayFile, framesOf, raidReplayFile, tamperedFile } from "../../support/replays.ts";

const VIEWER = { language: "fr", side: undefined, owners: ["Ada", "Bo"] };

/** What a screen shows of a duel, which it looks up through the playback's frame alone. */
function shown({ cast, log, viewAt }, bestiary) {
  const { frame } = new LiveBattlePlayback(cast, bestiary, log);
  const view = viewAt(Infinity);
  return () => {
    const { bestiary } = frame.value;
    const { nameOf, state } = createHudContext(view, bestiary, VIEWER);
    return {
      names: cast.members.map(({ id }) => nameOf(id)),
      speeds: state.teams.flatMap(({ party }) => party.map(({ speed }) => speed)),
      lines: narrateLog(log, view, bestiary, VIEWER).map(({ text }) => text),
      elements: log.filter(({ move }) => move).map((event) => moveStyleOf(event, bestiary).element),
    };
  };
}

test("a replay of other rules and a live duel each show their own species and moves, at the same time", () => {
  const file = duelReplayFile();
  const live = shown(readReplayInBrowser(file), BESTIARY);
  const liveAlone = live();

  const old = readReplayInBrowser(
    tamperedFile(file, ({ head: { content } }) => {
      for (const species of Object.values(content.species)) {
        species.names.fr = "Ancêtre";
        species.stats.speed = 1;
      }
      for (const move of Object.values(content.moves))
        Object.assign(move, { affinity: "water", names: { en: "Old move", fr: "Vieux coup" } });
    }),
  );
  const replayed = shown(old, old.bestiary)();

  expect(replayed.names).toContain("Ancêtre");
  expect(replayed.speeds).not.toEqual(liveAlone.speeds);
  expect(replayed.lines.join()).toContain("Vieux coup");
  expect(new Set(replayed.elements)).toEqual(new Set(["water"]));
  expect(live()).toEqual(liveAlone);
  expect(JSON.stringify(liveAlone)).not.toMatch(/Ancêtre|Vieux coup/);
});

test("a raid's replay has its own kits, and the built-in kit of a class that its file lacks", () => {
  const file = raidReplayFile({ tuning: { bossHealth: 8, bossStrength: 100 } });
  const old = readReplayInBrowser(
    tamperedFile(file, ({ head: { content } }) => {
      // As in a file from before each hero had a kit.
      content.kits = { warrior: { ...CLASS_KITS.warrior, boltTicks: 1 } };
      delete content.heroKits;
    }),
  );
  const warriorShoots = (replay) =>
    framesOf(replay).some((frame, row, all) =>
      eventsBetweenFrames(all[row - 1], frame).some(
        ({ type, seat }) =>
          type === "bolt" && frame.heroes.find((hero) => hero.seat === seat).heroClass === "warrior",
      ),
    );
  expect([old, readReplayInBrowser(file)].map(warriorShoots)).toEqual([true, false]);
  expect(old.frameAt(0).heroes.find(({ heroClass }) => heroClass === "thief").kit).toEqual(CLASS_KITS.thief);
});
