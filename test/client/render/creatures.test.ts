import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Box3, BufferGeometry, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { creatureForModel } from "../../../client/render/creatures/catalogue.ts";
import { motionsOfModel } from "../../../client/render/creatures/motions.ts";
import { DisplayedCreature } from "../../../client/render/showcase/displayed-creature.ts";
import { fitCameraToExtent, VIEWPORT_OVERSCAN } from "../../../client/render/showcase/framing.ts";
import { MotionPlayer } from "../../../client/render/showcase/motion-player.ts";
import { CREATURE_MODELS, MODEL_NAMES } from "../../../shared/content/models.ts";

const IN_THE_RAID = ["werewolf", "assassin", "griffin", "warrior", "sorcerer", "thief"];
const LAZY = ["dragon", "golem", "berserker", "mudcroak", "tidecoil"];

const geometryOf = (name) => creatureForModel(name).model().into(new BufferGeometry());

/** Gives the corners of a model in any act. */
function cornersOf(name) {
  const creature = creatureForModel(name);
  const { position, traits } = geometryOf(name).attributes;
  return (motion, progress, more = {}) => {
    const bones = creature.pose({ motion, progress, clock: 1, ...more });
    return Array.from({ length: position.count }, (_, index) =>
      new Vector3().fromBufferAttribute(position, index).applyMatrix4(bones[traits.getX(index)]),
    );
  };
}

const gap = (one, other) => Math.max(...one.map((corner, index) => corner.distanceTo(other[index])));
const boundsOf = (corners) => new Box3().setFromPoints(corners);

test.each([...IN_THE_RAID.map((name) => [name, 900]), ...LAZY.map((name) => [name, 2000])])(
  "the %s has at most %i triangles",
  (name, limit) => expect(geometryOf(name).attributes.position.count / 3).toBeLessThanOrEqual(limit),
);

test("the game loads neither the showcase nor any creature until a page needs one", () => {
  const loaded = new Set(["client/main.tsx"]);
  for (const file of loaded)
    for (const [, path] of readFileSync(file, "utf8").matchAll(/^import (?!type )[^;]*?"(\.[^"]+)";/gm))
      loaded.add(join(dirname(file), path));
  expect(loaded).toContain("client/render/primitives/instanced-rig.ts");
  const lazy = new RegExp(`render/(showcase|creatures/(shapes|${CREATURE_MODELS.join("|")}))`);
  expect([...loaded].filter((file) => lazy.test(file))).toEqual([]);
});

describe.each(MODEL_NAMES)("the %s", (name) => {
  const { height, bones, pose } = creatureForModel(name);
  const corners = cornersOf(name);
  const flies = motionsOfModel(name).includes("fly");

  test("has the bones that it states, and stands on the ground", () => {
    expect(pose({ motion: "idle", progress: 0, clock: 0 })).toHaveLength(bones);
    const { min, max } = boundsOf(corners("idle", 0));
    const floats = name === "assassin";
    expect(Math.abs(min.y / height - (floats ? 0.15 : 0))).toBeLessThan(0.05);
    // Horns, hats and wings may rise above the stated height.
    expect(max.y / height).toSatisfy((share) => share > 0.9 && share < 1.5);
  });

  test("takes a pose that depends on the act alone", () => {
    const first = corners("attack", 0.3);
    corners("faint", 0.9, { clock: 7, fading: { motion: "cast", progress: 0.5, weight: 0.5 } });
    expect(gap(corners("attack", 0.3), first)).toBeLessThan(1e-9);
  });

  test("has a pose of its own for every motion", () => {
    const poses = motionsOfModel(name).map((motion) => [
      motion,
      corners(motion, motion === "faint" ? 1 : 0.45),
    ]);
    for (const [index, [motion, one]] of poses.entries())
      for (const [otherMotion, other] of poses.slice(index + 1))
        expect(gap(one, other), `${motion} and ${otherMotion}`).toBeGreaterThan(0.05 * height);
  });

  test("passes from one motion to the next without a jump", () => {
    const joins = [
      ["walk", "walk"],
      ...["cast", "guard", "hurt", "cheer"].flatMap((motion) => [
        ["idle", motion],
        [motion, "idle"],
      ]),
      ["idle", "windUp"],
      ["windUp", "attack"],
      ["attack", "idle"],
      ["idle", "faint"],
      ...(flies
        ? [
            ["idle", "takeOff"],
            ["takeOff", "fly"],
            ["fly", "dive"],
            ["dive", "idle"],
          ]
        : []),
    ];
    for (const [from, to] of joins)
      expect(gap(corners(from, 1), corners(to, 0)), `${from} to ${to}`).toBeLessThan(1e-6);
    const cutShort = corners("hurt", 0, { fading: { motion: "cast", progress: 0.6, weight: 1 } });
    expect(gap(cutShort, corners("cast", 0.6))).toBeLessThan(1e-6);
  });

  test("stays in the showcase's frame through every motion, at any turn and any aspect", () => {
    const displayed = new DisplayedCreature(creatureForModel(name));
    const { position, traits } = displayed.batch.mesh.geometry.attributes;
    const [camera, point] = [new PerspectiveCamera(), new Vector3()];
    let drawn;
    displayed.batch.add = (posed) => (drawn = posed);
    let turn = 0;
    for (const motion of motionsOfModel(name)) {
      displayed.player.play(motion);
      let furthest = 0;
      do {
        displayed.draw(++turn, 0.25);
        fitCameraToExtent(camera, displayed.extent, [0.3, 1, 4][turn % 3]);
        camera.updateMatrixWorld();
        for (let index = 0; index < position.count; index++) {
          point.fromBufferAttribute(position, index).applyMatrix4(drawn[traits.getX(index)]).project(camera);
          furthest = Math.max(
            furthest,
            VIEWPORT_OVERSCAN * Math.abs(point.x),
            VIEWPORT_OVERSCAN * Math.abs(point.y),
            Math.abs(point.z),
          );
        }
      } while (displayed.player.playing !== "idle");
      expect(furthest, motion).toBeLessThan(1);
    }
  });

  test("ends a faint lower than it stood", () => {
    expect(boundsOf(corners("faint", 1)).max.y).toBeLessThan(0.85 * boundsOf(corners("idle", 0)).max.y);
  });
});

test("the showcase plays what is asked once, with what leads to it, and goes back to idle", () => {
  const player = new MotionPlayer();
  const watch = (asked) => {
    player.play(asked);
    const seen = [];
    for (let frame = 0; frame < 300; frame++) {
      if (seen.at(-1) !== player.motionState.motion) seen.push(player.motionState.motion);
      player.advance(1 / 30);
    }
    return seen;
  };
  expect(watch("attack")).toEqual(["windUp", "attack", "idle"]);
  expect(watch("faint")).toEqual(["faint", "idle"]);
  expect(watch("fly")).toEqual(["takeOff", "fly", "dive", "idle"]);
});
