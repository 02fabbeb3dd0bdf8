import { expect, test } from "vitest";
import { distance } from "../../../shared/math/geometry.ts";
import { sheltersFrom } from "../../../shared/raid/ground.ts";
import { blastFrontAt, telegraphCovers } from "../../../shared/raid/telegraph.ts";
import { EVERY_MECHANIC, MARKER_SCENES, markerFrame } from "../support/stage/marker-scenes.ts";
import { useSharedStage } from "../support/stage/use-stage.ts";
import { MARKERS } from "../../../shared/raid/mechanic.ts";

const evaluate = useSharedStage({ quality: "medium", reducedMotion: true });

/** About two pixels, in millimetres: nearer to an edge than this, a pixel may go either way. */
const TOLERANCE = 130;

let rounds = 0;

/** Draws a mechanic's telegraph on empty ground, and reads a grid of places round it. */
const survey = (attack, ticksFromBlast, { weather = "snow", others = [], ...changes } = {}) =>
  evaluate(
    ([attack, ticksFromBlast, weather, others, changes, round]) => {
      const encounter = stage.EVERY_MECHANIC;
      const telegraph = stage.telegraphOf(attack, { x: -1200, y: 1500, heading: 236, ...changes }, encounter);
      const lobby = stage.lobbyFrame(1);
      const frame = {
        ...lobby,
        encounter,
        // A new round takes up its weather at once.
        round,
        sky: { ...lobby.sky, weather },
        tick: telegraph.blastTick + ticksFromBlast,
        readyProgress: undefined,
        heroes: [],
        telegraphs: others,
        boss: { ...lobby.boss, action: { ...lobby.boss.action, kind: "dead", startTick: -1000 } },
      };
      const [bare, marked] = [others, [...others, telegraph]].map((telegraphs) => {
        // No time passes, so that no ember or snowflake strays over the edge.
        stage.scene.render({ ...frame, telegraphs }, [], { shot: "overview" }, 0);
        return stage.capture();
      });
      const places = [];
      for (let x = -9000; x <= 9000; x += 170) {
        for (let y = -7000; y <= 7000; y += 170) {
          const pixel = stage.scene.project({ x, y }, 0);
          const [before, after] = [bare(pixel), marked(pixel)];
          if (!after) continue;
          const red = after[0] - after[2] - (before[0] - before[2]) > 50 && after[0] > after[1] + 10;
          places.push({ x, y, red, green: after[1] > after[0] + 40 && after[1] > after[2] + 8 });
        }
      }
      return { telegraph, tick: frame.tick, places };
    },
    [attack, ticksFromBlast, weather, others, changes, ++rounds],
  );

const isClearOfEdge = (inside, { x, y }) =>
  [-TOLERANCE, TOLERANCE].every((step) =>
    [
      { x: x + step, y },
      { x, y: y + step },
    ].every((near) => inside(near) === inside({ x, y })),
  );

/** Checks that a colour is nowhere outside an area, and returns the share of the area that has it. */
function shareDrawn(places, inside, colour) {
  const judged = places.filter((place) => isClearOfEdge(inside, place));
  const covered = judged.filter(inside);
  expect(covered.length).toBeGreaterThan(90);
  expect(judged.filter((place) => place[colour] && !inside(place))).toEqual([]);
  return covered.filter((place) => place[colour]).length / covered.length;
}

test.each([
  ["a circle", "spell", {}],
  ["a circle in the sun", "spell", { weather: "sunny" }],
  ["a circle in the rain", "spell", { weather: "rain" }],
  ["a circle in a storm", "spell", { weather: "storm" }],
  ["a landing", "leap", {}],
  ["a small circle", "shards", {}],
  ["lightning", "lightning", {}],
  ["a cone", "swipe", {}],
  ["a cone wider than a half turn", "cleave", { spread: 100, reach: 5000 }],
  ["a cone with a hole", "cleave", { inner: 2500 }],
  ["a ring", "concentric-rings", { inner: 3000 }],
  ["a lane", "charge", { reach: 9000 }],
  ["a creature's lane", "lunge", {}],
])("the red of %s is the ground that the rules hit, from its first moments", async (_, attack, changes) => {
  const { telegraph, places } = await survey(attack, -30, changes);
  // The rest is under a snowflake.
  expect(shareDrawn(places, (place) => telegraphCovers(telegraph, place), "red")).toBeGreaterThan(0.98);
});

test("an area that lingers stays red, and goes when it stops hurting", async () => {
  const { telegraph, places } = await survey("rime", 30, { inner: 1000, reach: 4000 });
  // The rest is under the outlines of its skulls.
  expect(shareDrawn(places, (place) => telegraphCovers(telegraph, place), "red")).toBeGreaterThan(0.9);
  const over = await survey("rime", telegraph.lingerTick - telegraph.blastTick + 5);
  expect(over.places.filter(({ red }) => red)).toEqual([]);
});

test("a wave is red along its travelling band, and not over its disc", async () => {
  const { telegraph, tick, places } = await survey("ring", 20);
  const offBand = (place) =>
    Math.abs(distance(telegraph, place) - blastFrontAt(telegraph, tick)) - telegraph.spread;
  const band = places.filter((place) => offBand(place) < -TOLERANCE);
  expect(band.length).toBeGreaterThan(150);
  expect(band.filter(({ red }) => red).length / band.length).toBeGreaterThan(0.98);
  // The wall stands on the band, and so covers some ground behind it.
  expect(places.filter((place) => place.red && offBand(place) > 2200)).toEqual([]);
});

test("the green behind an obstacle is the ground that the rules spare", async () => {
  const obstacle = { ...markerFrame(MARKER_SCENES.hide).telegraphs[1], x: 0, y: 0, lingerTick: 9999 };
  const { telegraph, tick, places } = await survey("hide", -30, { x: 0, y: -3500, others: [obstacle] });
  const [shelter] = sheltersFrom({ encounter: EVERY_MECHANIC, telegraphs: [obstacle], tick }, telegraph);
  // Beyond its sign and its footprints.
  const beyond = places.filter(({ y }) => y > 3400);
  expect(shareDrawn(beyond, (place) => telegraphCovers(shelter, place), "green")).toBeGreaterThan(0.98);
});

test("in greyscale, every marker shows, to players and spectators in turn, and none hides the viewer's hero", async () => {
  const seen = await evaluate(
    (names) => {
      stage.scene.configure({ quality: "low", reducedMotion: true });
      return names.map((name, index) => {
        const scene = stage.MARKER_SCENES[name];
        const frame = { ...stage.markerFrame(scene), round: 100 + index };
        const grey = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;
        const viewpoint = index % 2 ? { shot: "follow", seat: scene.seat } : { shot: "overview" };
        const [marked, bare] = [frame.telegraphs, []].map((telegraphs) => {
          stage.scene.render({ ...frame, telegraphs }, [], viewpoint, 0);
          return stage.capture();
        });
        const differs = (pixel) => Math.abs(grey(marked(pixel)) - grey(bare(pixel))) > 50;
        let pixels = 0;
        for (let y = 0; y < 390; y += 3) for (let x = 0; x < 844; x += 3) pixels += differs({ x, y });
        const head = stage.scene.project(frame.heroes[scene.seat], 1500);
        return { name, pixels, hides: "seat" in viewpoint && differs(head) };
      });
    },
    MARKERS.filter((marker) => marker !== "none"),
  );
  expect(seen.filter(({ pixels, hides }) => pixels < 40 || hides)).toEqual([]);
});
