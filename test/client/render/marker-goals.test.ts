import { PerspectiveCamera, Vector2, Vector3 } from "three";
import { expect, test } from "vitest";
import { followCameraShot } from "../../../client/render/raid/camera-shots.ts";
import { goalOf, headsWanted } from "../../../client/render/raid/markers/goals.ts";
import { CameraRig } from "../../../client/render/stage/camera-rig.ts";
import { distance } from "../../../shared/math/geometry.ts";
import { sheltersFrom } from "../../../shared/raid/ground.ts";
import { markerOf, MARKERS, mechanicOf } from "../../../shared/raid/mechanic.ts";
import { telegraphCovers } from "../../../shared/raid/telegraph.ts";
import { EVERY_MECHANIC, MARKER_SCENES, markerFrame } from "../../browser/support/stage/marker-scenes.ts";

function sceneOf(name, changes = {}) {
  const scene = { ...MARKER_SCENES[name], ...changes };
  const frame = markerFrame(scene);
  const hero = frame.heroes[scene.seat];
  return { frame, hero, goal: goalOf(frame, hero) };
}

test("there is a scene of every marker that is drawn", () => {
  const shown = Object.values(MARKER_SCENES).map((scene) => markerOf(mechanicOf(EVERY_MECHANIC, scene)));
  expect(MARKERS.filter((marker) => !shown.includes(marker))).toEqual(["none"]);
});

test.each(["gather", "gather-lane", "tower", "enter", "strike-side"])(
  "%s leads into its area, and is met there",
  (name) => {
    const { frame, hero, goal } = sceneOf(name);
    expect([goal.isMet, telegraphCovers(goal.telegraph, goal)]).toEqual([false, true]);
    Object.assign(hero, { x: goal.x, y: goal.y });
    expect(goalOf(frame, hero).isMet).toBe(true);
  },
);

test("hiding leads into the nearest shelter", () => {
  const { frame, hero, goal } = sceneOf("hide");
  expect(sheltersFrom(frame, goal.telegraph).some((shelter) => telegraphCovers(shelter, goal))).toBe(true);
  expect(distance(hero, goal)).toBeLessThan(6000);
});

test("nobody is led to a full tower, and of one hero too many, only the last is sent on", () => {
  const { frame } = sceneOf("tower", { fills: [[1, 2]] });
  const [full] = frame.telegraphs;
  Object.assign(frame.heroes[7], { x: full.x, y: full.y });
  const led = frame.heroes.filter((hero) => goalOf(frame, hero).telegraph === full);
  expect(led.map(({ seat }) => seat)).toEqual([1, 2]);
});

test("a head count asks for no more heroes than are standing", () => {
  const { frame } = sceneOf("gather");
  for (const hero of frame.heroes.slice(2)) hero.health = 0;
  expect(headsWanted(frame, frame.telegraphs[0])).toBe(2);
});

test("a push is followed to where it ends, and a chain to its other end", () => {
  const push = sceneOf("push");
  expect(distance(push.hero, push.goal) / 1000).toBeCloseTo(5, 1);
  const { frame, goal } = sceneOf("keep-chain");
  expect(distance(goal, frame.heroes[goal.telegraph.linked])).toBe(0);
});

test("a danger has no goal, and nor has anything that has blasted", () => {
  expect([sceneOf("avoid").goal, sceneOf("gather", { at: 1 }).goal]).toEqual([undefined, undefined]);
});

test.each(["gather", "tower", "enter", "hide", "push", "keep-chain"])(
  "the camera shows the hero and the goal of %s, from every side of the boss, and stays close",
  (name) => {
    for (const place of [
      [0, 7],
      [0, -7],
      [-8, 0],
      [8, 0],
    ]) {
      const { frame, hero, goal } = sceneOf(name, { moved: { [MARKER_SCENES[name].seat]: place } });
      const camera = new PerspectiveCamera(30, 844 / 390, 1, 200);
      const shot = followCameraShot(frame, hero, new Vector2(844, 390));
      new CameraRig(camera).update(shot, 0, true);
      expect(shot.span).toBeLessThan(19);
      for (const { x, y } of [hero, goal]) {
        const seen = new Vector3(x / 1000, 0, y / 1000).project(camera);
        expect(Math.max(Math.abs(seen.x), Math.abs(seen.y)), `from ${place}`).toBeLessThan(0.9);
      }
    }
  },
);
