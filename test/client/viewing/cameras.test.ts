import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { slotPosition } from "../../../client/render/battle/formation.ts";
import { fighterIdsInThreats, windUpThreats } from "../../../client/render/battle/threats.ts";
import { CameraRig } from "../../../client/render/stage/camera-rig.ts";
import { PITCH_RANGE } from "../../../client/viewing/camera/camera-controller.ts";
import { DuelSpectatorCamera } from "../../../client/viewing/camera/duel-camera.ts";
import { RaidSpectatorCamera } from "../../../client/viewing/camera/raid-camera.ts";
import { SHOT_SECONDS } from "../../../client/viewing/camera/shot-request.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { Random } from "../../../shared/math/random.ts";
import { obstaclesAt } from "../../../shared/raid/ground.ts";
import { isChain, isThreat, mechanicOf } from "../../../shared/raid/mechanic.ts";
import { telegraphCovers } from "../../../shared/raid/telegraph.ts";
import { BattlePlayback } from "../../../shared/view/battle-playback.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { fightFrames, stillFight } from "../../browser/support/stage/frames.ts";
import { everyEventLog, realBattleLog } from "../../support/battle-logs.ts";
import { encounterOf } from "../../support/families.ts";

const STEP = 1 / 30;
const SCREENS = {
  sideways: { size: { x: 568, y: 320 }, margins: { top: 54, bottom: 72, left: 124, right: 124 } },
  upright: { size: { x: 390, y: 844 }, margins: { top: 102, bottom: 260, left: 8, right: 8 } },
};

/** A real camera on a real rig, and whether it shows a point in the part of the screen that the panels leave. */
function mount({ controller }, screen = SCREENS.sideways) {
  const { size, margins } = Object.assign(controller, screen);
  const fov = new PerspectiveCamera(30, size.x / size.y, 1, 200);
  function shows(x, y, z) {
    const point = new Vector3(x, y, z).project(fov);
    const [across, down] = [((1 + point.x) / 2) * size.x, ((1 - point.y) / 2) * size.y];
    const isWithin = across > margins.left && across < size.x - margins.right;
    return isWithin && down > margins.top && down < size.y - margins.bottom;
  }
  return {
    fov,
    rig: new CameraRig(fov),
    shows,
    sees: ({ x, y }, height = 0) => shows(x / 1000, height, y / 1000),
  };
}

/** A full party wins. A slow one falls, revives, and falls again. */
const FIGHTS = [
  [...fightFrames(8, { seed: 2, tuning: { bossHealth: 30, bossStrength: 150 } })],
  [
    ...fightFrames(4, {
      seed: 5,
      round: 1,
      botSkill: { reactionTicks: 30, flawSeed: 3 },
      tuning: { bossHealth: 100, bossStrength: 200 },
    }),
  ],
];

function* broadcast(frames, { screen, reducedMotion = false } = {}) {
  const camera = new RaidSpectatorCamera();
  const mounted = mount(camera, screen);
  for (const [index, frame] of frames.entries()) {
    const events = eventsBetweenFrames(frames[index - 1], frame);
    const { shot: direction } = camera.aim({ frame, events }, STEP, reducedMotion);
    mounted.rig.follow(direction, STEP, true);
    yield { ...mounted, frame, events, direction, focus: camera.director.focus };
  }
}

describe("the raid's director", () => {
  it("tells the whole story, in shots that are held", () => {
    const told = new Set();
    for (const frames of FIGHTS) {
      const shots = [];
      for (const { focus, frame } of broadcast(frames))
        if (focus !== shots.at(-1)?.focus) shots.push({ focus, from: frame.tick * STEP });
      const lengths = shots.slice(1).map(({ from, focus }, index) => {
        const length = from - shots[index].from;
        if (!["phase", "kill", "defeat"].includes(focus.kind))
          expect(length).toBeGreaterThan(SHOT_SECONDS.shortest - STEP);
        return length;
      });
      expect(lengths.reduce((a, b) => a + b) / lengths.length).toBeGreaterThan(3);
      expect(Math.max(...lengths)).toBeLessThan(15);
      for (const { focus } of shots) told.add(focus.kind);
    }
    expect([...told].sort().join(" ")).toBe(
      "break chest danger defeat fall kill melee pack phase revive wake wide",
    );
  });

  it("is on the boss from the first frame of a roar, or of its death", () => {
    for (const { frame, events, focus } of broadcast(FIGHTS[0])) {
      if (frame.boss.action.kind === "roar") expect(focus.kind).toBe(frame.phase ? "phase" : "wake");
      if (events.some(({ stage }) => stage === "won")) expect(focus.kind).toBe("kill");
    }
  });

  it.each(Object.keys(SCREENS))(
    "shows a blow and all who are under it, half a second before it falls: %s",
    (name) => {
      const missed = [];
      let checked = 0;
      for (const { frame, sees } of broadcast(FIGHTS.flat(), { screen: SCREENS[name] })) {
        for (const telegraph of frame.stage === "fighting" ? frame.telegraphs : []) {
          const { attack, blastTick } = telegraph;
          const mechanic = mechanicOf(frame.encounter, telegraph);
          if (
            frame.tick < blastTick - 15 ||
            frame.tick > blastTick ||
            !isThreat(mechanic) ||
            isChain(mechanic)
          )
            continue;
          const under = frame.heroes.filter((hero) => hero.health > 0 && telegraphCovers(telegraph, hero));
          const isGreat = telegraph.reach > 3000;
          for (const point of isGreat ? [telegraph, ...under] : under) {
            checked++;
            if (!sees(point)) missed.push(`${attack} at ${frame.tick}`);
          }
        }
      }
      expect(checked).toBeGreaterThan(1000);
      expect(missed).toEqual([]);
    },
  );

  it.each(["tower", "stack", "hide", "safe-zone", "chain-apart", "raid-wide"])(
    "shows the whole party, and where it must go, in the last second of %s",
    (family) => {
      const frames = [];
      for (const frame of fightFrames(4, { encounter: encounterOf([family]) }))
        if (frames.push(frame) > 400) break;
      let checked = 0;
      for (const { frame, sees } of broadcast(frames)) {
        const due = frame.telegraphs.filter(
          ({ attack, blastTick }) =>
            attack === family && frame.tick > blastTick - 30 && frame.tick <= blastTick,
        );
        if (due.length === 0) continue;
        checked++;
        expect(
          [...due, ...frame.heroes, ...obstaclesAt(frame, frame.tick)].filter((point) => !sees(point)),
        ).toEqual([]);
      }
      expect(checked).toBeGreaterThan(25);
    },
  );

  it("never moves under reduced motion, and loses nobody", () => {
    const places = new Set();
    for (const { fov, frame, focus, sees } of broadcast(FIGHTS[0], { reducedMotion: true })) {
      places.add(fov.matrixWorld.elements.join());
      if (focus.kind !== "chest") expect(frame.heroes.every((hero) => sees(hero))).toBe(true);
    }
    // The plateau, then the chest.
    expect(places.size).toBe(2);
  });

  it("holds its shot through a pause, and takes the same one whichever way a frame was sought", () => {
    const [early, middle, late] = [100, 600, 1000].map((tick) => FIGHTS[0][tick]);
    const [forwards, backwards] = [early, late].map((from) => {
      const camera = new RaidSpectatorCamera();
      mount(camera);
      for (let step = 0; step < 300; step++) camera.aim({ frame: from, events: [] }, STEP, false);
      const paused = { frame: middle, events: [], pace: 0 };
      const { shot: sought } = camera.aim({ ...paused, sought: true }, STEP, false);
      expect(sought.cut).toBe(true);
      expect(camera.aim(paused, 60, false).shot.shot).toEqual(sought.shot);
      return sought.shot;
    });
    expect(forwards).toEqual(backwards);
  });
});

describe("the viewer's own camera", () => {
  it("steps through every fighter, and gives up one who has gone", () => {
    const frame = FIGHTS[0].find(({ creatures }) => creatures.filter(({ health }) => health > 0).length > 1);
    const camera = new RaidSpectatorCamera();
    const { rig, sees } = mount(camera);
    const aim = (shown) => camera.aim({ frame: shown, events: [] }, STEP, true);
    aim(frame);
    for (const fighter of [
      ...frame.heroes,
      frame.boss,
      ...frame.creatures.filter(({ health }) => health > 0),
    ]) {
      camera.controller.step(1);
      const { shot, seat } = aim(frame);
      rig.follow(shot, STEP, true);
      expect([seat, sees(fighter, 1)]).toEqual([fighter.seat, true]);
      expect(Math.hypot(rig.focus.x - fighter.x / 1000, rig.focus.z - fighter.y / 1000)).toBeLessThan(2);
    }
    aim({ ...frame, creatures: [] });
    expect(camera.controller.mode.value).toEqual({ name: "director" });
  });

  it("waits for a hero whom a link names, and who has not joined yet", () => {
    const [frame] = FIGHTS[0];
    const camera = new RaidSpectatorCamera();
    mount(camera);
    const aim = (shown) => camera.aim({ frame: shown, events: [] }, STEP, true);
    camera.controller.choose({ name: "follow", fighter: "hero-1" });
    aim({ ...frame, heroes: [] });
    expect([aim(frame).seat, camera.controller.followed]).toEqual([1, "hero-1"]);
  });

  it.each(Object.keys(SCREENS))(
    "stays above the snow and within sight of the plateau, whatever is done to it: %s",
    (name) => {
      const random = new Random(1);
      const camera = new RaidSpectatorCamera();
      const { rig, fov } = mount(camera, SCREENS[name]);
      const { controller } = camera;
      const frame = stillFight();
      const any = (most) => (random.between(-100, 100) / 100) * most;
      for (let move = 0; move < 500; move++) {
        controller.orbit(any(3), any(1));
        controller.zoom(Math.exp(any(1.5)));
        controller.pan(any(500), any(500));
        const { shot } = camera.aim({ frame, events: [], sought: true }, STEP, false);
        rig.follow(shot, STEP, true);
        expect(shot.shot.pitch).toBeGreaterThanOrEqual(PITCH_RANGE[0]);
        expect(fov.position.y).toBeGreaterThan(1.5);
        expect(fov.position.length()).toBeLessThan(100);
      }
      expect(controller.mode.value.name).toBe("free");
    },
  );
});

describe("the duel's director", () => {
  function* coverage({ cast, log }, reducedMotion = false) {
    const camera = new DuelSpectatorCamera();
    const mounted = mount(camera);
    const playback = new BattlePlayback(cast, BESTIARY);
    const roomOf = (side, slot) => ({
      ...slotPosition(side ? -1 : 1, slot, cast.slots[side], 0),
      height: 3.8,
      radius: 1.7,
    });
    const slots = cast.slots.flatMap((count, side) =>
      Array.from({ length: count }, (_, slot) => roomOf(side, slot)),
    );
    do {
      const beats = playback.advance(log, 1000 * STEP);
      const { frame } = playback;
      const fielded = frame.fighters.filter(({ slot }) => slot !== undefined);
      const fighters = new Map(fielded.map(({ id, side, slot }) => [id, roomOf(side, slot)]));
      const threatened = fighterIdsInThreats(frame, windUpThreats(frame));
      const direction = camera.aim({ frame, beats, slots, fighters, threatened }, STEP, reducedMotion);
      mounted.rig.follow(direction, STEP, true);
      const sees = (id) => !fighters.has(id) || mounted.shows(fighters.get(id).x, 1, fighters.get(id).z);
      yield { fov: mounted.fov, frame, direction, threatened, sees, focus: camera.director.focus };
    } while (playback.frame.beat);
  }

  it("covers wind-ups, big hits and knockouts without hurried cuts, and shows whom each beat is about", () => {
    const told = new Set();
    const missed = [];
    for (const show of [realBattleLog(1, 1), realBattleLog(2, 2), realBattleLog(3, 3), everyEventLog()]) {
      let sinceCut = Infinity;
      for (const { frame, direction, threatened, sees, focus } of coverage(show)) {
        const { event, progress = 0 } = frame.beat ?? {};
        told.add(focus.kind);
        if (event?.type === "faint") expect(focus).toEqual({ kind: "knockout", fighters: [event.fighter] });
        if (progress > 0.5 && ![event.fighter, ...threatened].every(sees)) missed.push(event);
        if (direction.cut) expect(sinceCut).toBeGreaterThan(SHOT_SECONDS.shortest - 2 * STEP);
        sinceCut = direction.cut ? 0 : sinceCut + STEP;
      }
    }
    expect(missed).toEqual([]);
    expect([...told].sort().join(" ")).toBe("bigHit exchange knockout victory wide windUp");
  });

  it("never moves under reduced motion", () => {
    const places = Array.from(coverage(realBattleLog(2, 2), true), ({ fov }) =>
      fov.matrixWorld.elements.join(),
    );
    expect(new Set(places).size).toBe(1);
  });
});
