import { beforeEach, describe, expect, test, vi } from "vitest";
import { currentCast } from "../../../client/modes/raid/hud/boss-status.ts";
import { Lessons, MAX_LESSONS } from "../../../client/modes/raid/hints/lessons.ts";
import { MechanicHints } from "../../../client/modes/raid/hints/mechanic-hints.ts";
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import { encounterOf, FAMILIES } from "../../support/families.ts";
import { ATTACK, RIGHT, runIntent, startScriptedFight } from "../../support/raid.ts";
import { conditionOf } from "../../../client/modes/raid/hud/boss-condition.ts";
import { startBossAction } from "../../../shared/raid/boss.ts";

// These read the player's settings as they load.
vi.stubGlobal("matchMedia", () => ({ matches: false }));
vi.stubGlobal("navigator", { languages: ["en"] });
const { BasicHints } = await import("../../../client/modes/raid/hints/basic-hints.ts");
const { loadLanguage } = await import("../../../client/platform/language/index.ts");
const { settings } = await import("../../../client/platform/settings.ts");
const { mechanicAnswer } = await import("../../../client/widgets/raid/mechanic-texts.ts");

const NEAR = { x: 0, y: 3500 };
const FAR = { x: -9000, y: -6000 };
const DRILL = encounterOf();
const ARMOURED = { ...DRILL, boss: { ...DRILL.boss, species: "golem" } };

let stored;
beforeEach(() => {
  stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
});

/** A fight as seat 0's page follows it, with what this browser has stored. */
function watchFight(places, encounter = DRILL) {
  const raid = startScriptedFight(places, { encounter });
  const lessons = new Lessons();
  const [mechanics, basics] = [new MechanicHints(lessons), new BasicHints(lessons)];
  let frame;
  /** Gives each line that was shown meanwhile, once. */
  function play(seconds, ...intents) {
    const shown = new Set();
    for (let ticks = secondsToTicks(seconds); ticks > 0; ticks--) {
      raid.tick(1, ...intents);
      const before = frame;
      frame = snapshotToFrame(snapshotOfRaid(raid.state));
      for (const event of eventsBetweenFrames(before, frame))
        if (event.type === "passed" && event.seat === 0) mechanics.notePass(frame, event.mechanic);
      const hint = mechanics.hintFor(frame, frame.heroes[0]);
      const basic = basics.hintFor(frame, frame.heroes[0], !!hint, conditionOf(frame)?.kind);
      shown.add(hint ? `${hint.attack}${hint.isCarrier ? " on me" : ""}` : basic);
    }
    return [...shown];
  }
  /** Casts on a hero who is back at the start, and says whether its line showed at once. */
  function showsFor(attack, intent?) {
    Object.assign(raid.hero(), places[0]).fighter.heal(9999);
    raid.cast(attack);
    const isShown = play(0.1).some((line) => line?.startsWith(attack));
    play(1.2, intent);
    while (raid.state.hazards.length > 0) play(0.5);
    play(2.5);
    return isShown;
  }
  return { ...raid, play, showsFor, lessons, frame: () => frame };
}

describe("a mechanic's line", () => {
  test("shows until it has been passed twice, on any visit, and again for another boss", () => {
    const away = runIntent(RIGHT);
    const first = watchFight([NEAR]);
    expect([undefined, undefined, away].map((intent) => first.showsFor("area", intent))).toEqual([
      true,
      true,
      true,
    ]);
    const second = watchFight([NEAR]);
    expect([second.showsFor("area", away), second.showsFor("area")]).toEqual([true, false]);
    expect(watchFight([NEAR], { ...DRILL, id: "other" }).showsFor("area")).toBe(true);
  });

  test("counts several areas of one cast as one pass", () => {
    const fight = watchFight([{ x: -9000, y: 6000 }]);
    fight.cast("chasing-area");
    fight.play(4.5, runIntent(RIGHT));
    expect(fight.hero().dodges).toBeGreaterThan(1);
    expect(fight.lessons.timesDone(DRILL.id, "chasing-area")).toBe(1);
  });

  test.each(["raid-wide", "push", "weak-side"])("of %s, which cannot be passed, is read twice", (attack) => {
    const fight = watchFight([NEAR]);
    expect([1, 2, 3].map(() => fight.showsFor(attack))).toEqual([true, true, false]);
  });

  test("is that of the first to land, and knows its carrier", () => {
    const fight = watchFight([NEAR, FAR]);
    fight.cast("stack");
    expect(fight.play(0.5)).toEqual(["stack on me"]);
    fight.cast("area");
    expect(fight.play(3)).toEqual(["area", "stack on me"]);
  });

  test.each([
    ["area", false],
    ["single-target", false],
    ["stack", true],
    ["tower", true],
  ])("of %s on a distant ally shows: %s", (attack, isShown) => {
    const fight = watchFight([NEAR, FAR]);
    fight.cast(attack);
    Object.assign(fight.hero(), FAR);
    for (const { telegraph } of fight.state.hazards) telegraph.seat = 1;
    Object.assign(fight.hero(1), NEAR);
    expect(fight.play(0.5).includes(attack)).toBe(isShown);
  });

  test("is not shown to a player who learnt it in release 0.1.0", () => {
    stored.set("downworld.hints", '["dodge","ring","mark"]');
    const fight = watchFight([NEAR, FAR], DEFAULT_ENCOUNTER);
    const shown = ["spell", "ring", "mark", "hail", "fist"].filter((attack) => fight.showsFor(attack));
    expect(shown).toEqual(["hail", "fist"]);
  });

  test.each(["en", "fr"])(
    "in %s, exists for every family, and speaks of no ally to a hero alone",
    async (language) => {
      const before = settings.value;
      await loadLanguage(language);
      settings.value = { ...before, language };
      const hint = { en: "Join the others", fr: "Rejoignez les autres" };
      const encounter = {
        ...DRILL,
        mechanics: { ...DRILL.mechanics, stack: { ...DRILL.mechanics.stack, hint } },
      };
      const linesFor = (isAlone) =>
        [...Object.keys(FAMILIES), "invulnerable-2"]
          .filter((id) => id !== "adds" && id !== "invulnerable")
          .map((id) => mechanicAnswer(encounter, id, { isAlone, isCarrier: true }));
      const [party, alone] = [linesFor(false), linesFor(true)];
      settings.value = before;
      expect([...party, ...alone].filter((line) => !line || line.length > 50)).toEqual([]);
      expect(party).toContain(hint[language]);
      expect(alone.join("\n")).not.toMatch(/other|all(y|ies)|share|apart|split|autre|allié|tous|partag/i);
    },
  );
});

test("the job and the gauge are each told once, and a job only among allies", () => {
  stored.set("downworld.hints", '["move","attack","dash","frost"]');
  const encounter = { ...DRILL, jobs: DEFAULT_ENCOUNTER.jobs };
  expect(watchFight([NEAR], encounter).play(8)).toEqual(["perfect", undefined]);
  const party = watchFight([NEAR, FAR], encounter);
  party.state.gauge = 10;
  expect(party.play(12)).toEqual(["gauge", "job", undefined]);
  expect(watchFight([NEAR, FAR], encounter).play(1)).toEqual([undefined]);
  expect(watchFight([{ ...NEAR, heroClass: "thief" }, FAR], encounter).play(1)).toEqual(["job"]);
});

test("a boss's condition is explained once for each boss", () => {
  stored.set("downworld.hints", '["move","attack","dash","frost","perfect"]');
  expect(watchFight([NEAR], ARMOURED).play(6)).toEqual(["condition", undefined]);
  expect(watchFight([NEAR], ARMOURED).play(1)).toEqual([undefined]);
  expect(watchFight([NEAR], { ...ARMOURED, id: "other" }).play(1)).toEqual(["condition"]);
});

test("time spent reading one boss's job does not count for the next boss's", () => {
  stored.set("downworld.hints", '["move","attack","dash","frost","perfect"]');
  const party = watchFight([NEAR, FAR], { ...DRILL, jobs: DEFAULT_ENCOUNTER.jobs });
  party.play(4);
  party.state.setup.encounter = { ...party.state.setup.encounter, id: "other" };
  expect(party.play(4)).toEqual(["job"]);
});

test("on the Golem's ground, a weak side has its line, and a pit holds none for long", () => {
  stored.set("downworld.hints", '["move","attack","dash","perfect","gauge"]');
  const { golem } = ENCOUNTERS;
  const calm = {
    ...golem,
    boss: { ...golem.boss, basics: [], strength: 1 },
    phases: DRILL.phases,
    interludes: [],
  };
  const fight = watchFight([{ x: 0, y: 12_000 }], calm);
  fight.cast("vent");
  expect(fight.play(7)).toContain("open-back");
  fight.cast("rim");
  expect(fight.play(18)).toEqual(expect.arrayContaining(["rim", "ground"]));
  expect([fight.play(1), fight.frame().telegraphs.length]).toEqual([[undefined], 1]);
});

test("stored lessons are bounded, and nonsense among them is dropped", () => {
  stored.set("downworld.lessons", '[3, ["drill area", "x"], null]');
  const lessons = new Lessons();
  for (let boss = 0; boss <= MAX_LESSONS; boss++) lessons.noteDone(`boss-${boss}`, "area");
  expect(JSON.parse(stored.get("downworld.lessons"))).toHaveLength(MAX_LESSONS);
  expect([0, 1].map((boss) => new Lessons().timesDone(`boss-${boss}`, "area"))).toEqual([0, 1]);
});

describe("the boss's bar", () => {
  test("shows how far the party is with an attack that it can cut short", () => {
    const fight = watchFight([{ x: 0, y: 2800 }]);
    fight.cast("interrupt");
    fight.play(1, ATTACK);
    const { attack, filled, progress } = currentCast(fight.frame());
    expect([attack, filled, progress > 0 && progress < 100]).toEqual([
      "interrupt",
      expect.closeTo(0.2, 1),
      true,
    ]);
    fight.play(2, ATTACK);
    expect(currentCast(fight.frame())).toBeUndefined();
  });

  test("says that the boss takes no damage until its creatures are dead", () => {
    const fight = watchFight([FAR]);
    fight.cast("invulnerable");
    fight.play(3);
    expect([conditionOf(fight.frame()).kind, currentCast(fight.frame()).progress]).toEqual([
      "invulnerable",
      0,
    ]);
    for (const { fighter } of fight.state.creatures) fighter.die();
    fight.play(0.5);
    expect(conditionOf(fight.frame())).toBeUndefined();
  });

  test.each(["above", "below"])("says that the boss attacks from %s", (from) => {
    const fight = watchFight([FAR], {
      ...DRILL,
      mechanics: { ...DRILL.mechanics, area: { ...DRILL.mechanics.area, from } },
    });
    fight.cast("area");
    fight.play(0.5);
    expect(conditionOf(fight.frame())).toEqual({ kind: from });
  });

  test("says which mechanic opens a boss, and nothing of an opening that has not begun", () => {
    const opened = { names: DRILL.names, delay: 2, warning: 9, bossTakes: 125 };
    const seal = { ...DRILL.mechanics.area, onPass: "opened" };
    const guard = { names: DRILL.names, warning: 9, bossTakes: 50 };
    const kindAfter = (id) => {
      const fight = watchFight([FAR], {
        ...ARMOURED,
        mechanics: { ...DRILL.mechanics, opened, seal, guard },
      });
      fight.cast(id);
      fight.play(0.5);
      return conditionOf(fight.frame()).kind;
    };
    expect(["seal", "opened", "guard"].map(kindAfter)).toEqual(["openable", "armoured", "guarded"]);
  });

  test("says that a boss is armoured, and for how long it is open", () => {
    const opened = { names: DRILL.names, warning: 9, bossTakes: 125 };
    const fight = watchFight([FAR], { ...ARMOURED, mechanics: { ...DRILL.mechanics, opened } });
    const after = (seconds) => (fight.play(seconds), conditionOf(fight.frame()));
    expect(after(0.1)).toEqual({ kind: "armoured" });
    fight.cast("opened");
    expect(after(3)).toEqual({ kind: "open", ticksLeft: secondsToTicks(6) });
    expect(after(7)).toEqual({ kind: "armoured" });
    fight.cast("weak-side");
    expect(after(0.5).kind).toBe("weakSide");
    startBossAction(fight.state, "stagger", 90);
    expect(after(0.1).kind).toBe("open");
  });
});
