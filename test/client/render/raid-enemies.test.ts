import { BufferGeometry } from "three";
import { describe, expect, test } from "vitest";
import { creatureForModel } from "../../../client/render/creatures/catalogue.ts";
import { motionsOfModel } from "../../../client/render/creatures/motions.ts";
import { patchesOf, spotsHitBy } from "../../../client/render/raid/attacks/area-spots.ts";
import { blockModel } from "../../../client/render/raid/attacks/blocks.ts";
import { creatureMotionAt } from "../../../client/render/raid/creatures/creature-motions.ts";
import { actOf, leapHeightAt } from "../../../client/render/raid/enemy-act.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { POSES } from "../../../shared/content/bosses/types.ts";
import { CREATURE_MODELS } from "../../../shared/content/models.ts";
import { stationaryAction } from "../../../shared/raid/enemy-action.ts";
import { sheltersFrom } from "../../../shared/raid/ground.ts";
import { mechanicOf } from "../../../shared/raid/mechanic.ts";
import { telegraphCovers } from "../../../shared/raid/telegraph.ts";
import { fightFrames } from "../../browser/support/stage/frames.ts";
import { encounterOf, FAMILIES } from "../../support/families.ts";

/** The frames of the boss's first cast of that mechanic. */
function framesOfCast(id, encounter = encounterOf([id])) {
  const alone = { ...encounter, phases: [{ ...encounter.phases[0], casts: [id] }] };
  const frames = [];
  for (const frame of fightFrames(2, { encounter: alone, difficulty: "nightmare" })) {
    if (frame.boss.action.kind === id) frames.push(frame);
    else if (frames.length > 0) return frames;
  }
}

function actsIn(frames) {
  const acts = frames.map((frame) => actOf(frame, frame.boss.action));
  return acts.filter((act, index) => act.startTick !== acts[index - 1]?.startTick);
}

describe("an attack is acted out", () => {
  test.each([
    ["pillars", "jump raise", DEFAULT_ENCOUNTER],
    ["whiteout", "jump breathe", DEFAULT_ENCOUNTER],
    ["bellow", "jump howl", DEFAULT_ENCOUNTER],
    ["hide", "raise breathe"],
    ["concentric-rings", "slam slam slam"],
    ["rotating-sweep", "breathe"],
  ])("blow by blow, each landing with its blast: %s is %s", (id, poses, encounter) => {
    const frames = framesOfCast(id, encounter);
    const acts = actsIn(frames);
    const blasts = frames.flatMap(({ telegraphs }) => telegraphs.map(({ blastTick }) => blastTick));
    expect(acts.map(({ kind }) => kind).join(" ")).toBe(poses);
    for (const { strikeTick } of acts) expect(blasts).toContain(strikeTick);
    expect(acts.at(-1).endTick).toBe(frames[0].boss.action.endTick);
  });

  test("without a part that the difficulty leaves out", () => {
    const [frame] = framesOfCast("hide");
    const encounter = encounterOf(["hide"]);
    encounter.mechanics["hide-2"].difficulty = "hard";
    expect(actOf({ ...frame, encounter, difficulty: "normal" }, frame.boss.action).kind).toBe("breathe");
  });

  test("in the air only while it leaps", () => {
    const frames = framesOfCast("pillars", DEFAULT_ENCOUNTER);
    const { departTick, arrivalTick } = frames[0].boss.action;
    const aloft = frames.filter((frame) => leapHeightAt(actOf(frame, frame.boss.action), frame.tick) > 0);
    expect([aloft[0].tick, aloft.at(-1).tick]).toEqual([departTick + 1, arrivalTick - 1]);
  });
});

test.each(CREATURE_MODELS)(
  "the %s plays every pose with motions that it has, however short the warning",
  (species) => {
    expect(creatureForModel(species).radius).toBeGreaterThan(0);
    const base = encounterOf(["area"]);
    for (const pose of POSES)
      for (const strikeTick of [0, 27, 150]) {
        const encounter = { ...base, mechanics: { area: { ...base.mechanics.area, look: { pose } } } };
        const action = {
          ...stationaryAction("area", { x: 0, y: 0 }, 0, strikeTick + 15),
          strikeTick,
          settleTick: strikeTick,
        };
        const played = Array.from({ length: action.endTick + 1 }, (_, tick) => {
          const act = actOf({ encounter, difficulty: "normal", heroes: [], tick }, action);
          return creatureMotionAt(act, tick, { speed: 0, phase: 0 }, false, species);
        });
        const isPlayable = ({ motion, progress }) =>
          motionsOfModel(species).includes(motion) && progress >= 0 && progress < 1.0001;
        expect(
          played.filter((step) => !isPlayable(step)),
          pose,
        ).toEqual([]);
        expect(played.at(-1).progress, pose).toBeCloseTo(1);
      }
  },
);

test.each(Object.keys(FAMILIES))("the blast of %s is drawn only where it hurts", (family) => {
  let drawn = 0;
  for (const frame of framesOfCast(family))
    for (const telegraph of frame.telegraphs.filter(({ blastTick }) => blastTick === frame.tick)) {
      const { judge } = mechanicOf(frame.encounter, telegraph);
      const shelters = judge === "sheltered" ? sheltersFrom(frame, telegraph) : [];
      // The rules' angles are coarser than the scene's, so a place on an edge may go either way.
      const hurtsNear = ({ x, z }) =>
        [-300, 0, 300].some((east) =>
          [-300, 0, 300].some((south) => {
            const point = { x: 1000 * x + east, y: 1000 * z + south };
            const isSheltered = shelters.some((shelter) => telegraphCovers(shelter, point));
            return telegraphCovers(telegraph, point) !== (judge === "outside") && !isSheltered;
          }),
        );
      const places = [...patchesOf(frame, telegraph, 20), ...spotsHitBy(frame, telegraph, 1.5, 64)];
      drawn += places.length;
      expect(places.filter((place) => !hurtsNear(place))).toEqual([]);
    }
  // The party cuts an interrupt short, so it never blasts.
  expect(drawn > 0).toBe(family !== "interrupt");
});

test("a block is as wide as its obstacle, and no wider", () => {
  const { position } = blockModel().into(new BufferGeometry()).attributes;
  const reaches = Array.from({ length: position.count }, (_, at) =>
    Math.hypot(position.getX(at), position.getZ(at)),
  );
  expect(Math.max(...reaches)).toBeCloseTo(1, 2);
});
