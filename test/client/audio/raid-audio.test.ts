import { describe, expect, test } from "vitest";
import { PLATEAU } from "../../../client/audio/arenas/plateau.ts";
import { STYLE_SOUNDS } from "../../../client/audio/raid/attack-sounds.ts";
import { CLASS_SOUNDS } from "../../../client/audio/raid/class-sounds.ts";
import { criesOf } from "../../../client/audio/raid/cries.ts";
import { ELEMENT_SOUNDS } from "../../../client/audio/raid/element-sounds.ts";
import { mechanicSoundsOf, soundsNeeded } from "../../../client/audio/raid/encounter-sounds.ts";
import { FEEDBACK_SOUNDS } from "../../../client/audio/raid/feedback-sounds.ts";
import { HERO_SOUNDS } from "../../../client/audio/raid/hero-sounds.ts";
import { MARKER_CALLS } from "../../../client/audio/raid/marker-calls.ts";
import { raidMusicFor } from "../../../client/audio/raid/music.ts";
import { COUNTDOWN, SWELL_DECAY } from "../../../client/audio/raid/swell.ts";
import { soundDuration } from "../../../client/audio/synth/sound.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { MAX_PHASES } from "../../../shared/content/bosses/schema.ts";
import { CREATURE_MODELS } from "../../../shared/content/models.ts";
import { metres, secondsToTicks, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { ALLY_BOT_SKILL } from "../../../shared/raid/bots/skill.ts";
import { markerOf, MARKERS } from "../../../shared/raid/mechanic.ts";
import { encounterOf, FAMILIES } from "../../support/families.ts";
import { ATTACK, startScriptedFight, startTestFight } from "../../support/raid.ts";
import { listenTo } from "./fake-audio.ts";

const at = (x, y) => ({ x: metres(x), y: metres(y) });
const TOGETHER = [at(0, 3), at(1, 3)];
const APART = [at(0, 3), at(9, -3)];
const EIGHT = Array.from({ length: 8 }, (_, seat) => at(seat - 4, 4));
const seconds = (tick) => tick / TICKS_PER_SECOND;

function encounterWith(family, changes) {
  const encounter = encounterOf([family]);
  Object.assign(encounter.mechanics[family], changes);
  return encounter;
}

/** One cast on seat 0, heard from `seat`. */
function hearCast(family, { places = TOGETHER, seat = 0, changes = {} } = {}) {
  const raid = startScriptedFight(places, { encounter: encounterWith(family, changes) });
  const ear = listenTo(raid.state, seat);
  raid.tick();
  ear.hear();
  raid.cast(family);
  const [{ telegraph }] = raid.state.hazards;
  const run = (ticks, ...intents) =>
    Array.from({ length: ticks }, () => {
      raid.tick(1, ...intents);
      return ear.hear();
    });
  const finish = (...intents) => run(telegraph.blastTick - raid.state.tick + secondsToTicks(1), ...intents);
  return { ...ear, raid, telegraph, run, finish };
}

describe("a mechanic", () => {
  test.each(Object.keys(FAMILIES))("of the %s family is heard as it appears and as it ends", (family) => {
    const { raid, finish } = hearCast(family);
    const { encounter } = raid.state.setup;
    const { marker, swells, blast } = mechanicSoundsOf(encounter).get(family);
    const frames = finish();
    const soundsAt = (type) =>
      frames.find(({ events }) =>
        events.some((each) => each.type === type && each.telegraph.attack === family),
      ).sounds;
    const opening = marker === "none" ? [criesOf("berserker").boss.howl] : swells;
    expect(opening).not.toHaveLength(0);
    expect(soundsAt("warning")).toEqual(expect.arrayContaining([opening, MARKER_CALLS[marker] ?? []].flat()));
    expect(soundsAt("blast")).toContain(blast);
  });

  test("has a call of its own, unless it only wants heroes out of it", () => {
    expect(MARKERS.filter((marker) => !MARKER_CALLS[marker])).toEqual(["avoid", "none"]);
    expect(MARKER_CALLS.enter).toBe(MARKER_CALLS.tower);
    expect(new Set(Object.values(MARKER_CALLS)).size).toBe(MARKERS.length - 2);
  });

  test.each(["stack", "line-stack", "single-target"])(
    "%s calls louder on the listener than on an ally",
    (family) => {
      const [own, allys] = [0, 1].map((seat) => {
        const { run, of } = hearCast(family, { seat });
        run(1);
        return of(MARKER_CALLS[markerOf(FAMILIES[family][0])])[0].gain;
      });
      expect(allys).toBeLessThan(own * 0.6);
    },
  );

  test("with eight areas has one call, one warning and one blast", () => {
    const { finish, of } = hearCast("spread", {
      places: EIGHT,
      seat: 5,
      changes: { warning: 3, follows: 3 },
    });
    finish();
    const { warning, blast } = STYLE_SOUNDS.fall;
    for (const sounds of [[MARKER_CALLS.spread], warning, [blast], [FEEDBACK_SOUNDS.failed]])
      expect(of(...sounds).map(({ gain }) => gain)).toEqual([1]);
  });

  test("never piles up with all the others at once", () => {
    const raid = startScriptedFight(EIGHT, { encounter: encounterOf() });
    const { hear, played } = listenTo(raid.state, 0);
    for (const family of Object.keys(FAMILIES)) raid.cast(family);
    for (let tick = 0; tick < secondsToTicks(6); tick++) {
      raid.tick();
      hear();
    }
    const mostAtOnce = (sounds) => {
      const notes = played.filter(({ sound }) => sounds.includes(sound));
      // A sound that is cut off takes a moment to fade.
      return Math.max(
        ...notes.map(
          ({ starts: now }) => notes.filter(({ starts, ends }) => starts <= now && now + 0.1 < ends).length,
        ),
      );
    };
    const styles = Object.values(STYLE_SOUNDS);
    expect(mostAtOnce(styles.map(({ blast }) => blast))).toBeLessThanOrEqual(3);
    expect(mostAtOnce(styles.flatMap(({ warning }) => warning))).toBeLessThanOrEqual(4);
    expect(mostAtOnce(Object.values(MARKER_CALLS))).toBeLessThanOrEqual(2);
  });

  test.each([
    ["passed", TOGETHER],
    ["failed", APART],
  ])("of the whole party is answered when it is %s", (outcome, places) => {
    const { finish, of } = hearCast("stack", { places });
    finish();
    expect(of(FEEDBACK_SOUNDS.passed, FEEDBACK_SOUNDS.failed).map(({ sound }) => sound)).toEqual([
      FEEDBACK_SOUNDS[outcome],
    ]);
  });

  test("that is cut short rises in pitch, stops its warning, and never blasts", () => {
    const { raid, finish, of, telegraph } = hearCast("interrupt");
    raid.boss.nextCastTick = Infinity;
    finish(ATTACK, ATTACK);
    const rates = of(FEEDBACK_SOUNDS.progress).map(({ rate }) => rate);
    expect(rates.length).toBeGreaterThan(2);
    expect(rates).toEqual(rates.toSorted((a, b) => a - b));
    const [{ starts }] = of(FEEDBACK_SOUNDS.passed);
    expect(starts).toBeLessThan(seconds(telegraph.blastTick));
    for (const { ends } of of(...STYLE_SOUNDS.gust.warning, COUNTDOWN.sound))
      expect(ends).toBeLessThan(starts + 0.1);
    expect(of(STYLE_SOUNDS.gust.blast)).toEqual([]);
  });

  test("that lingers stings only those who stand in it", () => {
    const stings = (seat) => {
      const { finish, of } = hearCast("puddle", { places: APART, seat });
      finish();
      return of(FEEDBACK_SOUNDS.sting).length;
    };
    expect(stings(0)).toBeGreaterThanOrEqual(2);
    expect(stings(1)).toBe(0);
  });

  test("that pushes is heard doing so", () => {
    const { finish, of } = hearCast("push");
    finish();
    expect(of(HERO_SOUNDS.pushed)[0].gain).toBe(1);
  });

  test("that shields the boss makes blows glance off", () => {
    const { run, of } = hearCast("weak-side", { changes: { shape: undefined, bossTakes: 0 } });
    run(secondsToTicks(2), ATTACK);
    expect(of(HERO_SOUNDS.glance)).not.toHaveLength(0);
    expect(of(CLASS_SOUNDS.warrior.strike)).toEqual([]);
  });
});

describe("a warning", () => {
  const swells = STYLE_SOUNDS.eruption.warning;

  test.each([0.2, 0.75, 0.9, 1.07, 1.5, 2, 2.66, 3.5, 3.6, 5, 11.3, 60])(
    "of %d s swells from its telegraph's start to the hit",
    (warning) => {
      const { finish, of, telegraph } = hearCast("area", { changes: { warning } });
      finish();
      const notes = of(...swells);
      const last = notes.at(-1);
      expect(notes[0].starts).toBeCloseTo(seconds(telegraph.startTick + 1));
      expect(last.starts + (last.sound.layers[0].attack - last.skip) / last.rate).toBeCloseTo(
        seconds(telegraph.blastTick),
        3,
      );
      expect(last.ends).toBeLessThan(seconds(telegraph.blastTick) + SWELL_DECAY + 0.001);
      expect(last.gain).toBe(1);
      notes.slice(1).forEach(({ starts, gain }, index) => {
        expect(starts).toBeLessThan(notes[index].ends);
        expect(gain).toBeGreaterThan(notes[index].gain);
      });
      expect(of(COUNTDOWN.sound)).toHaveLength(warning > COUNTDOWN.after ? 1 : 0);
    },
  );

  test("ends on the hit for a player who arrives half way", () => {
    const raid = startScriptedFight(TOGETHER, { encounter: encounterOf(["area"]) });
    const { blastTick } = raid.cast("area");
    raid.tick(secondsToTicks(0.8));
    const { hear, of } = listenTo(raid.state, 0);
    expect(of(...swells)).toEqual([]);
    raid.tick();
    hear();
    expect(of(...swells)[0].ends).toBeCloseTo(seconds(blastTick) + SWELL_DECAY, 1);
  });

  test("of a creature is higher and quieter, and carries only nearby", () => {
    const heardFrom = (place) => {
      const raid = startScriptedFight([place], { encounter: encounterOf(["adds"]) });
      const { hear, of } = listenTo(raid.state, 0);
      raid.cast("maul");
      raid.tick();
      hear();
      return of(...STYLE_SOUNDS.claws.warning);
    };
    const [{ gain, rate }] = heardFrom(at(0, 3));
    expect(gain).toBeLessThan(0.6);
    expect(rate).toBeGreaterThan(1.2);
    expect(heardFrom(at(0, 10))).toEqual([]);
  });
});

test("a perfect dodge is quiet for allies, and a full gauge is heard filling and breaking", () => {
  const raid = startTestFight(TOGETHER, { encounter: encounterOf(["area"]) });
  const { hear, of } = listenTo(raid.state, 0);
  hear({ type: "perfect", seat: 0 }, { type: "perfect", seat: 1 });
  expect(of(HERO_SOUNDS.perfect).map(({ gain }) => gain)).toEqual([1, expect.closeTo(0.35, 1)]);
  for (const gauge of [40, 75, 100]) {
    raid.state.gauge = gauge;
    raid.tick(10);
    hear();
  }
  expect(of(FEEDBACK_SOUNDS.gauge)).toHaveLength(2);
  while (raid.state.breaks === 0) {
    raid.tick();
    hear();
  }
  expect(of(FEEDBACK_SOUNDS.break)).toHaveLength(1);
});

test.each(CREATURE_MODELS)("the %s has its own voice, as a boss and when it is summoned", (species) => {
  const encounter = encounterOf(["adds"], { species });
  encounter.creatures = { [species]: encounter.creatures.werewolf };
  encounter.mechanics.adds.summon = { species: [species], count: 1 };
  const raid = startTestFight(TOGETHER, { encounter });
  const { hear, of } = listenTo(raid.state, 0);
  const { boss, creature } = criesOf(species);
  for (let tick = 0; tick < secondsToTicks(12); tick++) {
    raid.tick();
    hear();
  }
  for (const cry of [boss.howl, creature.arrive, creature.attack]) expect(of(cry)).not.toHaveLength(0);
});

describe("the sounds to render", () => {
  test("hold all that a whole fight plays", () => {
    const { state, command } = startTestFight(EIGHT.slice(0, 4), { difficulty: "nightmare" });
    const { hear, played } = listenTo(state, 0);
    while (state.stage === "fighting") {
      command(...botInputsFor(state, state.heroes, ALLY_BOT_SKILL));
      hear();
    }
    expect(new Set(played.map(({ sound }) => sound)).size).toBeGreaterThan(40);
  });

  test("are only those that the encounter can make", () => {
    const needed = soundsNeeded(encounterOf(["area"]), 0);
    const { blood, water } = ELEMENT_SOUNDS;
    for (const sound of [STYLE_SOUNDS.eruption.blast, blood.blast, criesOf("berserker").boss.roar])
      expect(needed).toContain(sound);
    for (const sound of [
      STYLE_SOUNDS.beam.blast,
      water.blast,
      MARKER_CALLS.gather,
      criesOf("yeti").boss.roar,
    ])
      expect(needed).not.toContain(sound);
  });

  test("start with the phase under way", () => {
    const encounter = encounterOf(["stack", "tower"]);
    encounter.phases = ["stack", "tower"].map((id) => ({ ...encounter.phases[0], casts: [id] }));
    const calls = (phase) =>
      soundsNeeded(encounter, phase).filter((sound) => Object.values(MARKER_CALLS).includes(sound));
    expect(calls(0)).toEqual([MARKER_CALLS.gather, MARKER_CALLS.tower]);
    expect(calls(1)).toEqual([MARKER_CALLS.tower, MARKER_CALLS.gather]);
  });

  test("take at most 20 MB for the Yeti, and 40 MB for any encounter", () => {
    const megabytes = (sounds) =>
      [...new Set(sounds)].reduce((sum, sound) => sum + soundDuration(sound) * 0.128, 0);
    const attacks = Object.values({ ...STYLE_SOUNDS, ...ELEMENT_SOUNDS }).filter(Boolean);
    const everything = [
      ...soundsNeeded(encounterOf(), 0),
      ...attacks.flatMap(({ warning, blast }) => [...warning, blast]),
      ...CREATURE_MODELS.flatMap((species) => Object.values(criesOf(species).creature)),
    ];
    expect(megabytes(soundsNeeded(DEFAULT_ENCOUNTER, 0))).toBeLessThan(20);
    expect(megabytes(everything)).toBeLessThan(40);
  });
});

test("the music quickens with each of any number of phases, and most when the boss is enraged", () => {
  for (let count = 1; count <= MAX_PHASES; count++) {
    const phases = Array.from({ length: count }, (_, index) => ({ enraged: index >= 5 }));
    const musicOf = (phase, encounter = { phases }) =>
      raidMusicFor(PLATEAU.score, { stage: "fighting", phase, encounter });
    const tempos = phases.map((_, phase) => musicOf(phase).beatsPerMinute);
    expect(tempos).toEqual([...new Set(tempos)].sort((a, b) => a - b));
    expect(musicOf(count - 1)).toBe(musicOf(count - 1));
    expect(musicOf(0, { phases: [{ enraged: true }] }).beatsPerMinute).toBeGreaterThan(
      tempos[Math.min(count, 5) - 1],
    );
  }
});
