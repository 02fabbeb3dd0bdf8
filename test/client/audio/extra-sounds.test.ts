import { describe, expect, test } from "vitest";
import { PLATEAU } from "../../../client/audio/arenas/plateau.ts";
import * as EXTRA_SOUNDS from "../../../client/audio/extra-sounds.ts";
import { INSTRUMENTS } from "../../../client/audio/music/instruments.ts";
import { ARMOUR_SOUNDS } from "../../../client/audio/raid/armour-audio.ts";
import { CLASS_SOUNDS } from "../../../client/audio/raid/class-sounds.ts";
import { mechanicSoundsOf, soundsNeeded } from "../../../client/audio/raid/encounter-sounds.ts";
import { CRASH_SOUND, STANCE_SOUNDS } from "../../../client/audio/raid/stance-sounds.ts";
import { needsExtraSounds } from "../../../client/audio/request-extra-sounds.ts";
import { soundDuration } from "../../../client/audio/synth/sound.ts";
import { SPECIES } from "../../../shared/content/bestiary/species.ts";
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { BLAST_STYLES, ELEMENTS } from "../../../shared/content/bosses/types.ts";
import { CREATURE_MODELS } from "../../../shared/content/models.ts";
import { metres, secondsToTicks } from "../../../shared/math/units.ts";
import { startBossAction } from "../../../shared/raid/boss.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { ALLY_BOT_SKILL } from "../../../shared/raid/bots/skill.ts";
import { encounterOf } from "../../support/families.ts";
import { ATTACK, createTestRaid, startScriptedFight } from "../../support/raid.ts";
import { listenTo } from "./fake-audio.ts";

const { ARENA_SOUNDS, BOSS_CRIES } = EXTRA_SOUNDS;
const OTHER_BOSSES = Object.keys(ENCOUNTERS).filter((id) => ENCOUNTERS[id] !== DEFAULT_ENCOUNTER);
const BESIDE_THE_BOSS = [{ x: 0, y: metres(3) }];

/** A boss with one attack, called "area". */
function bossWith({ species = "berserker", arena, ...changes } = {}) {
  const encounter = { ...encounterOf(["area"], { species }), look: { arena } };
  Object.assign(encounter.mechanics.area, changes);
  return encounter;
}

function listenToFight(encounter) {
  const raid = startScriptedFight(BESIDE_THE_BOSS, { encounter });
  const ear = listenTo(raid.state, 0, { downloads: true });
  function run(seconds, ...intents) {
    for (let tick = 0; tick < secondsToTicks(seconds); tick++) {
      raid.tick(1, ...intents);
      ear.hear();
    }
  }
  return { ...ear, raid, run, order: (...sounds) => ear.of(...sounds).map(({ sound }) => sound) };
}

test("only an encounter that has a use for them downloads the extra sounds", () => {
  for (const encounter of [DEFAULT_ENCOUNTER, bossWith()]) expect(needsExtraSounds(encounter)).toBe(false);
  const armoured = CREATURE_MODELS.filter((species) => SPECIES[species].traits.cancelChance);
  for (const encounter of [
    ...Object.keys(ARENA_SOUNDS).map((arena) => bossWith({ arena })),
    ...[...Object.keys(BOSS_CRIES), ...armoured].map((species) => bossWith({ species })),
    ...armoured.map((species) => ({ ...bossWith(), creatures: { [species]: {} } })),
    ...[{ from: "below" }, { bossTakes: 0 }, { look: { element: "water" } }].map(bossWith),
  ])
    expect(needsExtraSounds(encounter)).toBe(true);
});

test.each([
  ["with", EXTRA_SOUNDS],
  ["without", undefined],
])("%s them, an attack of any element and style has a warning and a blast", (_, extras) => {
  for (const element of ELEMENTS)
    for (const blast of BLAST_STYLES) {
      const sounds = mechanicSoundsOf(bossWith({ look: { element, blast } }), extras).get("area");
      expect(sounds.swells, `${element} ${blast}`).toHaveLength(element === "none" ? 1 : 2);
      for (const sound of [...sounds.swells, sounds.blast]) expect(soundDuration(sound)).toBeGreaterThan(0.2);
    }
});

describe.each(OTHER_BOSSES)("the %s", (id) => {
  const encounter = ENCOUNTERS[id];

  test("enters, roars at each phase, reels and dies in its own voice, and plays only what was rendered", () => {
    const raid = createTestRaid([...BESIDE_THE_BOSS, { x: metres(2), y: metres(3) }], { encounter });
    const { state, boss } = raid;
    const { hear, of } = listenTo(state, 0, { downloads: true });
    raid.tick();
    hear();
    raid.command({ type: "start" });
    let staggers = 0;
    for (let tick = 1; state.stage === "fighting"; tick++) {
      staggers += hear().events.filter(({ type, kind }) => type === "action" && kind === "stagger").length;
      // The boss loses a hundredth of its health a second, whatever the heroes do.
      const share = Math.max(0, 1 - tick / secondsToTicks(100));
      boss.fighter.setHealth(Math.round(share * boss.fighter.getMaxHealth()));
      for (const { fighter } of state.heroes) fighter.setHealth(fighter.getMaxHealth());
      if (tick === secondsToTicks(10)) state.gauge = 100;
      raid.command(...botInputsFor(state, state.heroes, ALLY_BOT_SKILL));
    }
    hear();
    const { entrance, roar, reel, death } = BOSS_CRIES[encounter.boss.species];
    expect([entrance, roar, reel, death].map((cry) => of(cry).length)).toEqual([
      1,
      encounter.phases.length - 1,
      staggers,
      1,
    ]);
    expect(staggers).toBeGreaterThan(0);
  });

  test("takes at most 30 MB of sounds", () => {
    const { instruments } = ARENA_SOUNDS[encounter.look.arena];
    const sounds = [...instruments, ...soundsNeeded(encounter, 0, EXTRA_SOUNDS)];
    expect(sounds.reduce((sum, sound) => sum + soundDuration(sound) * 0.128, 0)).toBeLessThan(30);
  });
});

describe("a boss that leaves the ground", () => {
  test.each([
    ["wings", { species: "griffin", from: "above" }],
    ["updraught", { from: "above" }],
    ["earth", { from: "below" }],
    ["water", { from: "below", arena: "shrine" }],
    ["water", { from: "below", look: { element: "water" } }],
  ])("is heard going, staying and coming back: %s for %o", (kind, changes) => {
    const { raid, run, order } = listenToFight(bossWith({ ...changes, warning: 3 }));
    raid.cast("area");
    run(3);
    startBossAction(raid.state, "roar", Infinity);
    run(2);
    const { leave, stay, back } = STANCE_SOUNDS[kind];
    const heard = order(leave, stay, back);
    expect(heard.length).toBeGreaterThan(3);
    expect(heard).toEqual([leave, ...heard.slice(2).fill(stay), back]);
  });

  test("crashes when it is staggered in the air", () => {
    const { raid, run, order } = listenToFight(bossWith({ species: "dragon", from: "above" }));
    raid.cast("area");
    run(1);
    startBossAction(raid.state, "stagger", Infinity);
    run(1);
    expect(order(CRASH_SOUND, STANCE_SOUNDS.wings.back)).toEqual([CRASH_SOUND]);
  });

  test("does not take off when a replay seeks into its flight", () => {
    const { raid, run, order } = listenToFight(bossWith({ species: "dragon", from: "above", warning: 9 }));
    const { leave, stay } = STANCE_SOUNDS.wings;
    raid.cast("area");
    raid.tick(secondsToTicks(4));
    run(0.5);
    expect(order(leave, stay)).toEqual([stay]);
  });
});

describe("armour", () => {
  const { strike, heavyStrike } = CLASS_SOUNDS.warrior;
  const { clang, open, shut } = ARMOUR_SOUNDS;

  test("makes each blow a hit or a clang, and never both", () => {
    const { raid, run, of } = listenToFight(bossWith({ species: "golem" }));
    run(5, ATTACK);
    run(1);
    const { blocked } = raid.hero();
    expect(blocked).toBeGreaterThan(2);
    expect(of(clang)).toHaveLength(blocked);
    expect(of(strike, heavyStrike, clang)).toHaveLength(of(ARMOUR_SOUNDS.touch).length);
  });

  test("opens, lets every blow through at once, and shuts", () => {
    const opening = { shape: undefined, at: undefined, damage: undefined, bossTakes: 150, warning: 4 };
    const { raid, run, order, of } = listenToFight(bossWith({ species: "golem", ...opening }));
    raid.cast("area");
    run(3, ATTACK);
    run(2);
    expect(order(open, clang, ARMOUR_SOUNDS.touch, shut)).toEqual([open, shut]);
    expect(of(strike, heavyStrike).length).toBeGreaterThan(3);
  });
});

describe.each(Object.entries({ plateau: PLATEAU, ...ARENA_SOUNDS }))(
  "the %s's score",
  (_, { score, instruments }) => {
    const pieces = Object.values(score).flatMap((piece) => [piece, piece.next ?? []].flat());

    test("has whole beats, and only notes that can be played", () => {
      const rendered = [...Object.values(INSTRUMENTS), ...instruments];
      for (const { beats, notes } of pieces) {
        expect(beats % 1).toBe(0);
        const unplayable = notes.filter(
          ({ instrument, pitch }) =>
            !rendered.includes(instrument) || !(Math.abs(pitch - instrument.root) <= 24),
        );
        expect(unplayable).toEqual([]);
      }
    });

    test("quickens with each phase, and goes on after a win or a loss", () => {
      const { opening, pressing, enraged, won, lost, sleeping } = score;
      expect(pressing.beatsPerMinute).toBeGreaterThan(opening.beatsPerMinute);
      expect(enraged.beatsPerMinute).toBeGreaterThan(pressing.beatsPerMinute);
      expect(won.next.notes).not.toHaveLength(0);
      expect(lost.next).toBe(sleeping);
    });
  },
);
