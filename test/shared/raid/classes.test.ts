import { describe, expect, test } from "vitest";
import { CLASS_KITS, HEALING_RUNE, TAUNT_TICKS } from "../../../shared/content/hero-attack-and-dash.ts";
import { HERO_CLASSES, RACES } from "../../../shared/content/looks.ts";
import { secondsToTicks, metres, percentOf } from "../../../shared/math/units.ts";
import { BUTTON } from "../../../shared/raid/hero-movement.ts";
import { nthHeroLook } from "../../../shared/raid/party.ts";
import { createRematch } from "../../../shared/raid/stages.ts";
import { createRaid } from "../../../shared/raid/state.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { startBossAction } from "../../../shared/raid/boss.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import {
  ATTACK,
  createTestRaid,
  dashIntent,
  DOWN,
  LEFT,
  RIGHT,
  runIntent,
  startScriptedFight,
  UP,
  YETI,
  woundOf,
} from "../../support/raid.ts";
import { simulateBotRaid } from "../../../shared/raid/simulate.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { blastArrivalTick } from "../../../shared/raid/telegraph.ts";

/** The Yeti starts at the origin, facing down. */
const FRONT = { x: 0, y: 3000 };
const BACK = { x: 0, y: -3000 };
const FAR = { x: 0, y: 9000 };

const lost = ({ fighter }) => fighter.getMaxHealth() - fighter.getHealth();

/** The damage of one swing. */
function swing(raid, lag = {}) {
  const before = raid.hero().damage;
  raid.tick(1, { ...ATTACK, ...lag });
  raid.until(() => raid.hero().combo === 0, { ...ATTACK, ...lag, buttons: 0 });
  return raid.hero().damage - before;
}

describe.each(HERO_CLASSES)("a %s", (heroClass) => {
  const tip = metres(YETI.radius) + CLASS_KITS[heroClass].reach;

  test("hits at the tip of its reach, and not beyond", () => {
    expect(swing(startScriptedFight([{ x: 0, y: tip, heroClass }]))).toBeGreaterThan(0);
    expect(swing(startScriptedFight([{ x: 0, y: tip + 300, heroClass }]))).toBe(0);
  });

  test("hits a creature where the player saw it", () => {
    const damageWith = (renderLag) => {
      const raid = startScriptedFight([{ ...FAR, heroClass }]);
      const assassin = raid.place("assassin", { x: 1500, y: 9000 });
      raid.tick(20);
      assassin.x = 9000;
      return swing(raid, { renderLag });
    };
    expect(damageWith(0)).toBe(0);
    expect(damageWith(14)).toBeGreaterThan(0);
  });

  test("dashes through a blow unhurt", () => {
    const raid = startScriptedFight([{ ...FAR, heroClass }]);
    const ring = raid.cast("ring");
    raid.until(() => raid.state.tick >= blastArrivalTick(ring, FAR) - 5);
    raid.tick(1, dashIntent(UP));
    raid.tick(secondsToTicks(2));
    expect([lost(raid.hero()), raid.hero().dodges]).toEqual([0, 1]);
  });
});

describe("a warrior", () => {
  test("cleaves whoever else is in its arc, for half, and nobody behind it or out of reach", () => {
    const raid = startScriptedFight([FRONT]);
    const others = [
      { x: -2000, y: 3000 },
      { x: 2000, y: 2500 },
      { x: 0, y: 5000 },
      { x: 3500, y: 2500 },
    ].map((at) => raid.place("assassin", at));
    swing(raid);
    expect([raid.boss, ...others].map(lost)).toEqual([55, 28, 28, 0, 0]);
  });

  test("draws the Yeti with its dash, for a while", () => {
    const targetsAfter = (ticks) => {
      const seats = Array.from({ length: 12 }, (_, seed) => {
        const raid = startScriptedFight([FRONT, BACK, FAR], { seed });
        raid.tick(1, undefined, dashIntent(RIGHT));
        raid.tick(ticks);
        startBossAction(raid.state, "roar");
        raid.until(() => raid.boss.targetSeat !== undefined);
        return raid.boss.targetSeat;
      });
      return [...new Set(seats)].sort();
    };
    expect(targetsAfter(TAUNT_TICKS - 5)).toEqual([1]);
    expect(targetsAfter(TAUNT_TICKS)).toEqual([0, 1, 2]);
  });

  test("takes the Yeti off an ally in mid-chase, as no other class does", () => {
    const targetAfterDashOf = (heroClass) => {
      const raid = startScriptedFight([FAR, { ...BACK, heroClass }]);
      startBossAction(raid.state, "chase", Infinity);
      raid.boss.targetSeat = 0;
      raid.tick(2, undefined, dashIntent(RIGHT));
      return raid.boss.targetSeat;
    };
    expect(HERO_CLASSES.map(targetAfterDashOf)).toEqual([1, 0, 0]);
  });
});

describe("a sorcerer", () => {
  const SORCERER = { ...FAR, heroClass: "sorcerer" };
  const BLINK = dashIntent(RIGHT);

  /** Wounds everyone who stands at `FAR` with one Horrid Spell. */
  function wounded(places) {
    const raid = startScriptedFight(places);
    raid.cast("spell");
    raid.until(() => raid.state.hazards.length === 0);
    return raid;
  }

  test("sends its bolt at the nearest enemy alone", () => {
    const raid = startScriptedFight([{ x: 0, y: 6000, heroClass: "sorcerer" }]);
    const assassin = raid.place("assassin", { x: 500, y: 4000 });
    swing(raid);
    expect([raid.boss, assassin].map(lost)).toEqual([0, 77]);
  });

  test("leaves one rune, where its last blink began, and the rune fades", () => {
    const raid = startScriptedFight([SORCERER]);
    raid.tick(1, BLINK);
    expect(raid.state.runes).toMatchObject([FAR]);
    raid.tick(CLASS_KITS.sorcerer.dash.cooldownTicks, { ...BLINK, throttle: 0 });
    expect(raid.state.runes).toMatchObject([{ x: 4200 }]);
    raid.tick(HEALING_RUNE.ticks);
    expect(raid.state.runes).toEqual([]);
  });

  test("heals whoever stands in its rune, of part of each wound and no more", () => {
    const raid = wounded([SORCERER, FAR]);
    raid.tick(1, BLINK);
    raid.tick(HEALING_RUNE.ticks);
    const wound = woundOf("spell", { heroes: 2 });
    const left = wound - percentOf(wound, HEALING_RUNE.mendablePercent);
    expect([lost(raid.hero(0)), lost(raid.hero(1)), raid.hero(1).mendable]).toEqual([wound, left, 0]);
  });

  test("heals no faster with a second rune on the same spot", () => {
    const raid = wounded([SORCERER, SORCERER, FAR]);
    raid.tick(1, BLINK, BLINK);
    raid.until(() => raid.state.tick % HEALING_RUNE.pulseTicks === 0);
    expect(lost(raid.hero(2))).toBe(woundOf("spell", { heroes: 3 }) - 15);
  });

  test("raises nobody with a rune", () => {
    const raid = wounded([SORCERER, FAR]);
    raid.fell(1);
    raid.tick(1, BLINK);
    raid.tick(HEALING_RUNE.ticks);
    expect(raid.health(1)).toBe(0);
  });

  test.each([1, 4, 8])("cannot win on runes: %i dwarves who use them but never dodge lose", (heroes) => {
    for (let seed = 0; seed < 5; seed++) {
      const lookOf = () => ({ heroClass: "sorcerer", race: "dwarf", glow: "frost" });
      const botSkill = { reactionTicks: Infinity };
      expect(
        simulateBotRaid({
          encounter: DEFAULT_ENCOUNTER,
          seed,
          heroes,
          difficulty: "normal",
          botSkill,
          lookOf,
        }).stage,
      ).toBe("lost");
    }
  });
});

describe("a thief", () => {
  const thiefAt = (place) => startScriptedFight([{ ...place, heroClass: "thief" }]);

  test("strikes harder from behind, as no other class does", () => {
    expect([FRONT, { x: 3000, y: 0 }, BACK].map((place) => swing(thiefAt(place)))).toEqual([33, 33, 53]);
    expect(swing(startScriptedFight([BACK]))).toBe(swing(startScriptedFight([FRONT])));
  });

  test("is behind an enemy whose back the player saw, though it has since turned", () => {
    const damageWith = (renderLag) => {
      const raid = thiefAt(BACK);
      raid.tick(20);
      raid.boss.facing = UP;
      return swing(raid, { renderLag });
    };
    expect([damageWith(0), damageWith(10)]).toEqual([33, 53]);
  });

  test("has two dashes and not a third, and a button held down spends only one", () => {
    const dashesMade = (isPressed) => {
      const raid = thiefAt(FAR);
      const ticks = new Set();
      for (let tick = 0; tick < secondsToTicks(1.5); tick++) {
        raid.tick(1, { ...dashIntent(LEFT), buttons: isPressed(tick) ? BUTTON.dash : 0 });
        ticks.add(raid.hero().dashTick);
      }
      return ticks.size;
    };
    expect([dashesMade((tick) => tick % 2 === 0), dashesMade(() => true)]).toEqual([2, 1]);
  });
});

describe("races", () => {
  test("an elf runs faster, which makes up for how little flies", () => {
    const distanceRun = (race) => {
      const raid = createTestRaid([{ x: -8000, y: 8000 }]);
      raid.command({ type: "look", seat: 0, look: { race, heroClass: "warrior", glow: "frost" } });
      raid.tick(30, runIntent(RIGHT));
      return raid.hero().x + 8000;
    };
    expect(distanceRun("elf") / distanceRun("humans")).toBeCloseTo(1.15, 1);
  });

  test("a human hits the Yeti harder on the ground, and an elf while it leaps", () => {
    const damages = (race) => {
      const leaping = startScriptedFight([{ ...FRONT, race }]);
      const { blastTick } = leaping.cast("leap");
      leaping.until(() => leaping.state.tick === blastTick - 15);
      return [swing(startScriptedFight([{ ...FRONT, race }])), swing(leaping)];
    };
    expect(RACES.map(damages)).toEqual([
      [55, 45],
      [45, 55],
      [50, 50],
    ]);
  });

  test("a dwarf takes about one blow in five at half strength", () => {
    const wounds = Array.from({ length: 200 }, (_, seed) => {
      const raid = startScriptedFight([{ ...FRONT, race: "dwarf" }], { seed });
      raid.cast("swipe");
      raid.until(() => lost(raid.hero()) > 0);
      return lost(raid.hero());
    });
    const half = woundOf("swipe", { percent: 55 });
    expect(new Set(wounds)).toEqual(new Set([woundOf("swipe"), half]));
    expect(wounds.filter((wound) => wound === half).length / wounds.length).toBeCloseTo(0.2, 1);
  });
});

describe("a look", () => {
  const look = { race: "elf", heroClass: "thief", glow: "ember" };
  const lookIn = (state) => state.heroes[0].look;

  test("applies at once while the Yeti sleeps, and outlasts a change of difficulty", () => {
    const raid = createTestRaid([FAR]);
    raid.command({ type: "look", seat: 0, look }, { type: "difficulty", difficulty: "hard" });
    expect(snapshotOfRaid(raid.state).heroes[0]).toMatchObject({
      ...FAR,
      race: "elf",
      glow: "ember",
      classIndex: 2,
      health: 900,
    });
    expect(raid.hero().fighter.getRace()).toBe("elf");
  });

  test.each([
    ["asked for", [{ type: "look", seat: 0, look }]],
    [
      "brought back after leaving",
      [
        { type: "leave", seat: 0 },
        { type: "join", seat: 0, name: "Ayla", look },
      ],
    ],
  ])("%s in a fight changes nothing until the rematch", (_, commands) => {
    const raid = startScriptedFight([FAR]);
    raid.hero().fighter.setHealth(100);
    raid.command(...commands);
    expect([lookIn(raid.state).heroClass, raid.hero().classIndex, raid.health()]).toEqual([
      "warrior",
      0,
      100,
    ]);

    const { setup, party } = createRematch(raid.state, 2);
    const next = createRaid(setup);
    stepRaid(next, party);
    expect(lookIn(next)).toEqual(look);
  });

  test("changed in mid-dash leaves a hero who can dash as its new class does", () => {
    const raid = createTestRaid([{ ...FAR, heroClass: "sorcerer" }]);
    raid.tick(1, dashIntent(DOWN));
    raid.command({ type: "look", seat: 0, look });
    expect(raid.hero()).toMatchObject({ dashWait: 0, evasion: 0 });
  });

  test("differs from bot to bot, and nine in a row are all the pairs", () => {
    const raid = createTestRaid([FAR]);
    raid.command(...Array(3).fill({ type: "addBot" }));
    const looks = raid.state.heroes.slice(1).map((bot) => bot.look);
    expect(looks.map(({ heroClass }) => heroClass).sort()).toEqual([...HERO_CLASSES].sort());
    expect(new Set(looks.map(({ race }) => race)).size).toBeGreaterThan(1);
    expect(
      new Set(Array.from({ length: 9 }, (_, index) => JSON.stringify(nthHeroLook(index + 5)))).size,
    ).toBe(9);
  });
});
