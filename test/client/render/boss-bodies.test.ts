import { BufferGeometry, Vector3 } from "three";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { creatureForModel } from "../../../client/render/creatures/catalogue.ts";
import { dragonRig } from "../../../client/render/creatures/dragon/boss.ts";
import { golemRig } from "../../../client/render/creatures/golem/boss.ts";
import { tidecoilRig } from "../../../client/render/creatures/tidecoil/boss.ts";
import { CreatureBody } from "../../../client/render/raid/boss/creature-body.ts";
import { StanceEffects } from "../../../client/render/raid/boss/stance-effects.ts";
import { BOSS_RIGS, requestArt } from "../../../client/render/creatures/raid-catalogue.ts";
import { InstancedRig } from "../../../client/render/primitives/instanced-rig.ts";
import { BossActor } from "../../../client/render/raid/boss/boss-actor.ts";
import { bossTop } from "../../../client/render/raid/enemies.ts";
import { ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { POSES } from "../../../shared/content/bosses/types.ts";
import { CREATURE_MODELS } from "../../../shared/content/models.ts";
import { FULL_TURN } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { stationaryAction } from "../../../shared/raid/enemy-action.ts";
import { PLATE_BONE, PLATES } from "../../../client/render/creatures/golem/boss-model.ts";
import { stillFight, telegraphOf } from "../../browser/support/stage/frames.ts";

const STILL = stillFight();
const PLAIN = ["sleep", "roar", "chase", "stagger", "gloat", "dead"];

const isFinite = (value) =>
  typeof value === "number"
    ? Number.isFinite(value)
    : Object.values(typeof value === "object" ? (value ?? {}) : {}).every(isFinite);

/** What the last frame asked of each model, and whether any number that it passed on was not finite. */
const drawn = { models: [], isBroken: false };
const check = (...values) => void (drawn.isBroken ||= !isFinite(values));
/** Stands for the effects and the camera: any method, however deep, checks its arguments. */
const sink = new Proxy(check, { get: (_, name) => (String(name).endsWith("Scale") ? 1 : sink) });

const ART = {
  ...Object.fromEntries(CREATURE_MODELS.map((model) => [model, creatureForModel(model)])),
  ...{ dragonBoss: dragonRig, golemBoss: golemRig, tidecoilBoss: tidecoilRig },
  ...{ creatureBody: CreatureBody, stanceEffects: StanceEffects },
};

beforeEach(() => {
  vi.spyOn(InstancedRig.prototype, "add").mockImplementation(function (bones, style) {
    check(
      bones.map(({ elements }) => elements),
      style,
    );
    drawn.models.push({ geometry: this.mesh.geometry, bones: bones.map((bone) => bone.clone()) });
  });
  for (const [name, art] of Object.entries(ART))
    vi.spyOn(requestArt(name).module, "peek").mockReturnValue(art);
});

const newActor = () => new BossActor({ mount: (batch) => batch }, sink, sink);

function draw(actor, frame, jumped = true) {
  Object.assign(drawn, { models: [], isBroken: false });
  actor.draw({
    frame,
    own: frame.heroes[0],
    clock: frame.tick / 30,
    deltaSeconds: 0.2,
    jumped,
    hidesMarkers: false,
    yaw: 0,
  });
  return drawn;
}

/** A frame of an action that starts on tick 0. An attack lands on `strikeTick`. */
function frameOf(encounter, kind, tick, strikeTick = 42) {
  const { boss } = STILL;
  const action = stationaryAction(kind, boss, 0, 66);
  if (!PLAIN.includes(kind)) Object.assign(action, { strikeTick, settleTick: strikeTick });
  if (encounter.mechanics[kind]?.travel)
    Object.assign(action, { departTick: Math.max(1, strikeTick - 15), arrivalTick: strikeTick });
  return {
    ...STILL,
    encounter,
    tick,
    stageTick: 0,
    boss: { ...boss, action, radius: metres(encounter.boss.radius) },
  };
}

const withAttack = (encounter, attack) => ({
  ...encounter,
  mechanics: { attack: { warning: 1.4, ...attack } },
});

function cornersOf({
  geometry: {
    attributes: { position, traits },
  },
  bones,
}) {
  return Array.from({ length: position.count }, (_, index) =>
    new Vector3().fromBufferAttribute(position, index).applyMatrix4(bones[traits.getX(index)]),
  );
}

test.each(CREATURE_MODELS)(
  "the %s takes every pose in every stance, at any size and in any colours",
  (species) => {
    const actor = newActor();
    const broken = [];
    for (const [height, radius, strikeTick] of [
      [1, 4, 6],
      [10, 0.5, 42],
    ]) {
      const { yeti } = ENCOUNTERS;
      const base = {
        ...yeti,
        boss: { ...yeti.boss, species, height, radius },
        look: { skin: "#000000", accent: "#ffffff" },
      };
      const acts = PLAIN.map((kind) => [kind, base]);
      for (const pose of POSES)
        for (const from of [undefined, "above", "below"])
          acts.push([
            "attack",
            withAttack(base, { from, look: { pose }, ...(pose === "jump" && { travel: 0.5 }) }),
          ]);
      for (const [kind, encounter] of acts)
        for (let tick = 0; tick < 60; tick += 6) {
          const { models, isBroken } = draw(actor, frameOf(encounter, kind, tick, strikeTick), false);
          // The body, what it hovers on or sinks into, or both.
          if (isBroken || models.length < 1 || models.length > 2)
            broken.push([height, kind, tick, encounter.mechanics.attack]);
        }
    }
    expect(broken).toEqual([]);
  },
);

describe.each(["dragon", "golem", "tidecoil"])("the %s", (id) => {
  const encounter = ENCOUNTERS[id];
  const bodyIn = (actor, frame) => cornersOf(draw(actor, frame).models[0]);

  test("has at most 9,000 triangles", () => {
    const { position } = BOSS_RIGS[id]().model().into(new BufferGeometry()).attributes;
    expect(position.count / 3).toBeLessThanOrEqual(9000);
  });

  test("moves by more than a hero's height into each wind-up, and from it into the blow", () => {
    const actor = newActor();
    const gap = (one, other) =>
      one.reduce((most, corner, index) => Math.max(most, corner.distanceTo(other[index])), 0);
    const rest = bodyIn(actor, frameOf(encounter, "chase", 0));
    for (const pose of POSES) {
      // A jump leaves the ground, and a rush starts to run, before its blow is over.
      const [drawTick, blowTick] = { jump: [22, 42], rush: [36, 48] }[pose] ?? [36, 42];
      const [windUp, blow] = [drawTick, blowTick].map((tick) =>
        bodyIn(actor, frameOf(withAttack(encounter, { look: { pose } }), "attack", tick)),
      );
      expect.soft(gap(rest, windUp), `${pose}'s wind-up`).toBeGreaterThan(1.8);
      expect.soft(gap(windUp, blow), `${pose}'s blow`).toBeGreaterThan(1.8);
    }
  });

  test("stands, roars and dies within the height that the cameras allow for", () => {
    const actor = newActor();
    for (const kind of ["chase", "roar", "gloat", "dead"])
      for (const tick of [12, 24, 44]) {
        const frame = frameOf(encounter, kind, tick);
        const top = bodyIn(actor, frame).reduce((most, { y }) => Math.max(most, y), 0);
        expect.soft(top, `${kind} ${tick}`).toBeLessThan(bossTop(frame) + 1);
      }
  });
});

test("the Golem's plates open on the sides where no blow is cancelled, and only there", () => {
  const { golem } = ENCOUNTERS;
  const actor = newActor();
  const tipsIn = (frame) => {
    const [{ bones }] = draw(actor, frame).models;
    return PLATES.map((_, plate) => new Vector3(0, 1, 0).applyMatrix4(bones[PLATE_BONE + plate]));
  };
  const frame = frameOf(golem, "chase", 1);
  const shut = tipsIn(frame);
  const openedBy = (attack, heading) => {
    const telegraphs = [{ ...telegraphOf(attack, { heading }, golem), startTick: 0 }];
    return tipsIn({ ...frame, telegraphs }).map((tip, plate) => tip.distanceTo(shut[plate]) > 1);
  };
  const behind = frame.boss.facing + FULL_TURN / 2;
  expect(openedBy("opened", 0)).toEqual(PLATES.map(() => true));
  expect(openedBy("open-back", behind)).toEqual(PLATES.map(({ yaw }) => Math.abs(yaw) > 2));
});
