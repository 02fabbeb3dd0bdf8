import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { BATTLE_SOUNDS, soundsForBeat } from "../../../client/audio/battle/beat-sounds.ts";
import { BATTLE_MUSIC, battleMusicFor } from "../../../client/audio/battle/music.ts";
import { playBeatEffects } from "../../../client/render/battle/event-effects.ts";
import { FighterActors } from "../../../client/render/battle/fighter-actors.ts";
import { FighterModelCache } from "../../../client/render/battle/fighter-models.ts";
import { portraitFactor } from "../../../client/render/battle/formation.ts";
import { BATTLE_HUD_MARGINS } from "../../../client/render/battle/framing.ts";
import { drawMoveEffect } from "../../../client/render/battle/move-effects.ts";
import { playerBattleShot } from "../../../client/render/battle/player-camera.ts";
import { fighterStance } from "../../../client/render/battle/stance.ts";
import { drawStatusEffects } from "../../../client/render/battle/status-effects.ts";
import { windUpThreats } from "../../../client/render/battle/threats.ts";
import { CameraRig } from "../../../client/render/stage/camera-rig.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { BattlePlayback, EVENT_DURATION_MS, eventDurationMs } from "../../../shared/view/battle-playback.ts";
import {
  MOVE_ANIMATIONS,
  moveStyleOf,
  styleOfMove,
  wasFastForwarded,
} from "../../../shared/view/move-style.ts";
import {
  everyEventLog,
  FOE,
  playbackFrames,
  realBattleLog,
  scriptedBattleLog,
} from "../../support/battle-logs.ts";

const models = new FighterModelCache({ mount: (batch) => batch });
const lastFrameOf = (show) => [...playbackFrames(show, Infinity)].at(-1).frame;

function contextOf(frame, { side = 0, portrait = 0, fighterActors = new FighterActors(models) } = {}) {
  const timing = { clock: 1, deltaSeconds: 0.05 };
  return {
    frame,
    ...timing,
    actors: fighterActors.draw(frame, { side, portrait, flashScale: 1, ...timing }),
  };
}

/** Stands in for the effects: keeps the arguments of every call, and plays each short effect at its middle. */
function recorded(draw) {
  const calls = [];
  const part = (name) =>
    new Proxy(() => undefined, {
      get: (_, key) => (key === "flashScale" || key === "pixelScale" ? 1 : part(key)),
      apply: (_, __, details) => (name === "play" ? details[1](0.5) : calls.push([name, ...details])),
    });
  draw(part("effects"));
  return calls;
}

const numbersIn = (value) =>
  typeof value === "number"
    ? [value]
    : Object.values(typeof value === "object" ? value : {}).flatMap(numbersIn);

describe("a move's style", () => {
  test.each([
    ["strike", "lunge", "neutral"],
    ["rime-bite", "lunge", "frost"],
    ["twin-fangs", "flurry", "shadow"],
    ["sky-dive", "dive", "neutral"],
    ["boulder", "missile", "stone"],
    ["furnace-breath", "sweep", "fire"],
    ["snowslide", "quake", "frost"],
    ["falling-sun", "meteor", "fire"],
    ["dread-roar", "roar", "neutral"],
    ["moon-howl", "rally", "frost"],
    ["mud-bath", "mend", "water"],
    ["smoke-veil", "guard", "shadow"],
    ["take-off", "soar", "neutral"],
  ])("%s is a %s of %s", (move, animation, element) => {
    expect(styleOfMove(BESTIARY.moves[move])).toMatchObject({ animation, element });
  });

  test("every animation serves some move, and an unknown move is a plain strike", () => {
    const used = Object.values(BESTIARY.moves).map((move) => styleOfMove(move).animation);
    expect(new Set(used)).toEqual(new Set(MOVE_ANIMATIONS));
    expect(moveStyleOf({ move: "unheard-of" }, BESTIARY)).toEqual(moveStyleOf({ move: "strike" }, BESTIARY));
  });
});

describe("every move and every event", () => {
  const show = everyEventLog();
  const instants = [...playbackFrames(show, 100)];
  const beats = instants.flatMap((instant) => instant.beats);

  test("is in the show that these tests play", () => {
    expect(new Set(show.log.map(({ type }) => type))).toEqual(new Set(Object.keys(EVENT_DURATION_MS)));
  });

  test("draws something, and nowhere that is not a number", () => {
    const seen = new Set();
    for (const { frame, beats } of instants) {
      const context = contextOf(frame);
      const calls = recorded((effects) => {
        for (const beat of beats) playBeatEffects(effects, effects.camera, beat, context);
        drawMoveEffect(effects, context);
        if (frame.beat?.event.type === "guard") drawStatusEffects(effects, context);
      });
      if (calls.length > 0) seen.add(frame.beat?.index);
      expect(numbersIn(calls).filter((number) => !Number.isFinite(number))).toEqual([]);
    }
    expect(show.log.filter((event, index) => eventDurationMs(event) > 0 && !seen.has(index))).toEqual([]);
  });

  test("is heard, and no sound goes unused", () => {
    const silent = beats.filter(
      (beat) => eventDurationMs(beat.event) > 0 && soundsForBeat(beat, BESTIARY, 0).length === 0,
    );
    expect(silent).toEqual([]);
    const draw = { event: { type: "end", outcome: "DRAW" } };
    const heard = new Set(
      [...beats, draw].flatMap((beat) => [
        ...soundsForBeat(beat, BESTIARY, 0),
        ...soundsForBeat(beat, BESTIARY, 1),
      ]),
    );
    expect(heard).toEqual(new Set(Object.values(BATTLE_SOUNDS).flatMap(Object.values)));
  });

  test("is acted out when played, and not when skipped through", () => {
    expect(instants.filter(({ beats }) => wasFastForwarded(beats))).toEqual([]);
    expect(wasFastForwarded(new BattlePlayback(show.cast, BESTIARY).advance(show.log, Infinity))).toBe(true);
  });
});

describe("a stance", () => {
  test("brings a melee blow to its target as the hit starts, and its user home after", () => {
    const hit = { type: "hit", fighter: FOE, by: 0, damage: 9, health: 9, effectiveness: "neutral" };
    const move = { type: "move", fighter: 0, move: "strike", targets: [FOE] };
    const frames = [...playbackFrames(scriptedBattleLog([["warrior"], ["yeti"]], [move, hit]), 20)].map(
      ({ frame }) => frame,
    );
    const stances = (frame) => frame.fighters.map((fighter) => fighterStance(fighter, frame, 0));
    expect(stances(frames.find(({ beat }) => beat?.event === hit))).toMatchObject([
      { motion: "attack", travel: 1, flash: 0 },
      { motion: "hurt", flash: 1 },
    ]);
    expect(stances(frames.at(-1))).toMatchObject(Array(2).fill({ motion: "idle", travel: 0, forward: 0 }));
  });

  test.each([1, 2, 3])("never makes a fighter leap between two frames, with %i a side", (slots) => {
    const fighterActors = new FighterActors(models);
    let [before, longest] = [new Map(), 0];
    for (const { frame } of playbackFrames(realBattleLog(slots, slots), 50)) {
      const { actors } = contextOf(frame, { fighterActors });
      for (const [id, { feet, home }] of actors) {
        // As a share of the way across, since a rush takes as long from any slot.
        const step = feet.distanceTo(before.get(id)?.feet ?? feet) / (Math.abs(home.x) + 9);
        longest = Math.max(longest, step);
      }
      before = actors;
    }
    expect(longest).toBeGreaterThan(0.02);
    expect(longest).toBeLessThan(0.3);
  });
});

describe.each([
  [844, 390],
  [568, 320],
  [1024, 768],
  [390, 844],
])("at %i by %i", (width, height) => {
  const size = { x: width, y: height };
  const PARTIES = [
    [["thief"], ["yeti"]],
    [
      ["dragon", "golem"],
      ["warrior", "tidecoil"],
    ],
    [
      ["warrior", "yeti", "griffin"],
      ["sorcerer", "golem", "yeti"],
    ],
    [["sorcerer"], ["werewolf", "mudcroak", "assassin"]],
  ];

  test.each(PARTIES)(
    "%j and %j stand apart, clear of the interface, with the viewer on the left",
    (...parties) => {
      for (const side of [0, 1]) {
        const context = contextOf(lastFrameOf(scriptedBattleLog(parties)), {
          side,
          portrait: portraitFactor(size),
        });
        const camera = new PerspectiveCamera(30, width / height);
        new CameraRig(camera).update(playerBattleShot(context, side, size, true), 0, true);
        const onScreen = (x, y, z) => {
          const point = new Vector3(x, y, z).project(camera);
          return new Vector3(((1 + point.x) * width) / 2, ((1 - point.y) * height) / 2);
        };
        const places = [...context.actors.values()].map(
          ({ fighter, home: { x, z }, height: tall, radius }) => {
            const [head, feet] = [onScreen(x, tall, z), onScreen(x, 0, z)];
            expect(head.y).toBeGreaterThanOrEqual(BATTLE_HUD_MARGINS.top);
            expect(feet.y).toBeLessThanOrEqual(height - BATTLE_HUD_MARGINS.bottom);
            expect(feet.y - head.y).toBeGreaterThan(44);
            expect(onScreen(x - radius, 0, z).x).toBeGreaterThan(0);
            expect(onScreen(x + radius, 0, z).x).toBeLessThan(
              width - (width > 2 * height ? BATTLE_HUD_MARGINS.right : 0),
            );
            return { isOwn: fighter.side === side, slot: fighter.slot, feet };
          },
        );
        for (const one of places) {
          for (const other of places.filter((place) => place !== one)) {
            expect(one.feet.distanceTo(other.feet)).toBeGreaterThan(44);
            const isBefore = one.isOwn === other.isOwn ? one.slot < other.slot : one.isOwn;
            if (isBefore && (width > height || one.isOwn !== other.isOwn))
              expect(one.feet.x).toBeLessThan(other.feet.x);
          }
        }
      }
    },
  );
});

describe("a wind-up's telegraph", () => {
  function threatenedSlots(move, ...events) {
    const parties = [["dragon"], ["thief", "golem", "yeti"]];
    const show = scriptedBattleLog(parties, [
      { type: "windUp", fighter: 0, move, targets: [FOE + 1] },
      ...events,
    ]);
    show.cast.members.push({ ...show.cast.members.at(-1), id: FOE + 3 });
    const [{ frame }] = playbackFrames(show, Infinity);
    return windUpThreats(frame).map(({ slot }) => slot);
  }

  test("lies under its target, or under every foe", () => {
    expect(threatenedSlots("falling-sun")).toEqual([1]);
    expect(threatenedSlots("horrid-spell")).toEqual([0, 1, 2]);
  });

  test("stays on the slot when another steps in, or is about to, and turns to the first once it is too late", () => {
    const stepsIn = { type: "enter", fighter: FOE + 3, slot: 1 };
    expect(threatenedSlots("falling-sun", { type: "withdraw", fighter: FOE + 1 }, stepsIn)).toEqual([1]);
    const faints = { type: "faint", fighter: FOE + 1 };
    expect(threatenedSlots("falling-sun", faints)).toEqual([1]);
    expect(threatenedSlots("falling-sun", { type: "turn", turn: 2 }, faints)).toEqual([0]);
  });

  test("goes with a broken wind-up, and with the end of the battle", () => {
    expect(threatenedSlots("falling-sun", { type: "interrupted", fighter: 0 })).toEqual([]);
    expect(threatenedSlots("falling-sun", { type: "end", outcome: "FLED" })).toEqual([]);
  });
});

test("the music tightens in sudden death, and ends as the listener's side does", () => {
  const { waiting, fighting, suddenDeath, won, lost } = BATTLE_MUSIC;
  expect(battleMusicFor(undefined, 0)).toBe(waiting);
  expect(battleMusicFor({}, 0)).toBe(fighting);
  expect(battleMusicFor({ suddenDeath: true }, 0)).toBe(suddenDeath);
  expect(battleMusicFor({ outcome: "PLAYER_LOST" }, 1)).toBe(won);
  expect(battleMusicFor({ outcome: "PLAYER_LOST" }, 0)).toBe(lost);
  expect(suddenDeath.beatsPerMinute).toBeGreaterThan(1.25 * fighting.beatsPerMinute);
});
