import { expect, test } from "vitest";
import { layOutLabels } from "../../../client/modes/wilds/label-layout.ts";
import { FighterModelCache } from "../../../client/render/battle/fighter-models.ts";
import { nextGoalTarget } from "../../../client/render/valley/goal.ts";
import { creaturesOfTarget } from "../../../client/render/valley/target-creatures.ts";
import { TerrainMap, toGroundPoint } from "../../../client/render/valley/terrain/terrain-height.ts";
import { allTargetStatuses } from "../../../shared/wilds/index.ts";
import { loadValidContent } from "../../support/content.ts";
import { enterTestWilds } from "../../support/wilds.ts";

const CONTENT = loadValidContent();

test("following the goal wins every encounter, the Yeti's last, without beating every wild creature", () => {
  const wilds = enterTestWilds(CONTENT);
  const goals = [];
  for (let goal; (goal = nextGoalTarget(CONTENT, allTargetStatuses(wilds, 0))); goals.push(goal))
    wilds.progress.targets[goal] = { wins: 1, wonAt: 0 };
  const encounters = new Set(goals.map((id) => CONTENT.targets[id].encounter));
  expect([...encounters].sort()).toEqual(Object.keys(CONTENT.encounters).sort());
  expect([goals[0], goals.at(-1)]).toEqual(["cub-by-the-camp", "yeti"]);
  expect(goals.length).toBeLessThan(Object.keys(CONTENT.targets).length);
});

test("a pack stands there whole, and a trainer alone", () => {
  const modelsOf = (id) =>
    creaturesOfTarget(CONTENT, CONTENT.targets[id]).map(({ species }) => species.model);
  expect(modelsOf("ambush")).toEqual(Array(3).fill("assassin"));
  expect(modelsOf("ysolde")).toEqual(["sorcerer"]);
});

test("the ground never rises where one can walk, and the path is dry", () => {
  const lie = new TerrainMap(CONTENT.valley);
  const half = toGroundPoint(CONTENT.valley.halfSize);
  const heights = [];
  for (let x = -half.x; x <= half.x; x += 2.5)
    for (let z = -half.z; z <= half.z; z += 2.5) heights.push(lie.height({ x, z }));
  expect(Math.max(...heights)).toBe(0);
  expect(Math.min(...heights)).toBeGreaterThan(-0.2);
  expect(lie.path.filter((step) => lie.height(step) < 0)).toEqual([]);
});

test("a battle dresses a species in its own colour and size", () => {
  const models = new FighterModelCache({ mount: (batch) => batch });
  const [mudcroak, mother, wolf, cub] = ["mudcroak", "bog-mother", "werewolf", "wolf-cub"].map((species) =>
    models.modelFor({ species }, CONTENT.bestiary),
  );
  const isPurple = ({ batch }) => {
    const channels = [0, 0, 0];
    batch.mesh.geometry
      .getAttribute("colour")
      .array.forEach((value, index) => (channels[index % 3] += value));
    return channels[2] > channels[0] && channels[0] > channels[1];
  };
  expect([mudcroak, mother].map(isPurple)).toEqual([false, true]);
  expect(mother.height / mudcroak.height).toBeGreaterThan(1.3);
  expect(cub.height / wolf.height).toBeLessThan(0.8);
});

test("a label keeps off the HUD, the screen's sides and other labels, under its target's feet if need be", () => {
  const hud = [{ left: 0, right: 280, top: 6, bottom: 50 }];
  const label = (x, y) => ({ x, y, feet: y + 60, width: 100, height: 18 });
  const places = (...labels) => layOutLabels(labels, hud, 568).map(({ x, y }) => [x, y]);
  expect(places(label(200, 150))).toEqual([[200, 150]]);
  expect(places(label(200, 62))).toEqual([[200, 70]]);
  expect(places(label(200, 30))).toEqual([[200, 108]]);
  expect(places(label(200, -60))).toEqual([[200, 70]]);
  expect(places(label(560, 150))).toEqual([[516, 150]]);
  expect(places(label(200, 150), label(230, 150))[1]).toEqual([230, 228]);
});
