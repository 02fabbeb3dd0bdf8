import { beforeAll, describe, expect, test } from "vitest";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { BLAST_STYLES, ELEMENTS, POSES } from "../../../shared/content/bosses/types.ts";
import { CREATURE_MODELS } from "../../../shared/content/models.ts";
import { PLAIN_ACTIONS } from "../../../shared/raid/enemy-action.ts";
import { encounterOf } from "../../support/families.ts";
import { useSharedStage, useStage } from "../support/stage/use-stage.ts";

const evaluate = useSharedStage({ quality: "low" });

let linksAtStart;
beforeAll(async () => {
  linksAtStart = await evaluate(() => stage.counts.links);
});

test("these tests draw with the trimmed three.js and the minified shaders that players get", async () => {
  const material = "stage.scene.stage.scene.children.find(({ isMesh }) => isMesh).material";
  await expect(evaluate(`() => ${material}.toJSON()`)).rejects.toThrow("is left out");
  expect(await evaluate(`() => ${material}.vertexShader`)).toContain("gl_Position=");
});

test("eight mixed heroes and six creatures in the last phase stay within the budget of draw calls and triangles, from any angle", async () => {
  const worst = await evaluate(() => {
    stage.scene.configure({ quality: "high" });
    const worst = { frames: 0, fullPack: 0, drawCalls: 0, triangles: 0 };
    for (const frame of stage.fightFrames(8, { tuning: { bossHealth: 50, bossStrength: 1 } })) {
      if (frame.phase < 2) continue;
      const shot = worst.frames % 2 ? "follow" : stage.anyAngle(worst.frames / 2);
      // The machine's weathers blend with the storm, which is when the most is drawn.
      const weather = ["storm", "sunny", "snow", "rain"][Math.floor(worst.frames / 40) % 4];
      const { drawCalls, triangles } = stage.show(
        { ...frame, sky: { ...frame.sky, weather } },
        { shot, muted: true },
      );
      worst.frames++;
      if (frame.creatures.filter(({ health }) => health > 0).length === 6) worst.fullPack++;
      worst.drawCalls = Math.max(worst.drawCalls, drawCalls);
      worst.triangles = Math.max(worst.triangles, triangles);
    }
    return worst;
  });
  console.log("Worst frame of the last phase, shadow pass included:", worst);
  expect(worst.frames).toBeGreaterThan(500);
  expect(worst.fullPack).toBeGreaterThan(100);
  expect(worst.drawCalls).toBeGreaterThan(10);
  expect(worst.drawCalls).toBeLessThanOrEqual(40);
  expect(worst.triangles).toBeLessThanOrEqual(40_000);
});

test("the scenery casts shadows, whichever side the light comes from", async () => {
  const shaded = await evaluate(() => {
    stage.scene.configure({ quality: "high" });
    const lobby = stage.lobbyFrame(1);
    return ["snow", "sunny"].map((weather, round) => {
      const frame = { ...lobby, round: 100 + round, sky: { ...lobby.sky, weather } };
      stage.settle(frame, { shot: "overview" });
      const [without, withThem] = [false, true].map((sceneryShadows) => {
        Object.assign(stage.QUALITIES.high, { sceneryShadows });
        stage.show(frame, { shot: "overview", deltaSeconds: 0 });
        return stage.capture();
      });
      const places = Array.from({ length: 3200 }, (_, at) => ({
        x: (at % 80) * 10,
        y: Math.floor(at / 80) * 9,
      }));
      return places.filter((place) => without(place)[1] - withThem(place)[1] > 8).length;
    });
  });
  for (const places of shaded) expect(places).toBeGreaterThan(40);
});

test("no action, event, weather or setting links a shader", async () => {
  const { atEnd, actions } = await evaluate(() => {
    const actions = new Set();
    const frames = [
      stage.lobbyFrame(8),
      ...stage.fightFrames(8, { tuning: { bossHealth: 50, bossStrength: 1 } }),
    ];
    const last = frames.findLast((frame) => frame.stage === "fighting");
    // What a party of good bots on Normal never brings about.
    for (const kind of ["leap", "breath", "lance", "stagger", "gloat"]) {
      const heroes = last.heroes.map((hero, index) => ({
        ...hero,
        away: index === 1,
        shielded: index === 2,
        health: index % 3 ? hero.health : 0,
      }));
      const boss = { ...last.boss, action: { ...last.boss.action, kind } };
      const leap = stage.telegraphOf("leap", { x: 0, y: 0, blastTick: last.tick + 1 });
      const creatures = [stage.creatureOf("griffin", "dive", { id: 999, x: 0, y: 3000 })];
      const dive = stage.telegraphOf("dive", { x: 0, y: 3000, blastTick: last.tick + 1 });
      frames.push(
        last,
        { ...last, heroes, boss, creatures, telegraphs: [leap, dive] },
        { ...last, tick: last.tick + 1, creatures, telegraphs: [leap, dive] },
      );
    }
    const lightning = stage.telegraphOf("lightning", { x: 0, y: 0, blastTick: last.tick + 1 });
    const chilled = last.heroes.map((hero) => ({ ...hero, frost: 100 }));
    // A new round takes up its weather at once.
    for (const [round, weather] of ["storm", "sunny", "rain", "snow"].entries())
      for (const tick of [last.tick, last.tick + 1])
        frames.push({
          ...last,
          round,
          tick,
          sky: { ...last.sky, weather },
          heroes: chilled,
          telegraphs: [lightning],
        });
    frames.forEach((frame, index) => {
      const turn = Math.floor(index / 200);
      const quality = ["low", "medium", "high", "auto"][turn % 4];
      stage.scene.configure({ quality, reducedMotion: turn % 2 === 0, reducedFlashes: turn % 5 === 0 });
      const known = actions.size;
      for (const { action } of [frame.boss, ...frame.creatures]) actions.add(action.kind);
      const isNew = actions.size > known;
      stage.show(frame, {
        shot: index % 10 ? ["menu", "follow", "overview"][turn % 3] : stage.anyAngle(index / 10),
        muted: !isNew,
      });
    });
    return { atEnd: stage.counts.links, actions: [...actions] };
  });
  const played = actions.map((kind) => DEFAULT_ENCOUNTER.mechanics[kind]?.look.pose ?? kind);
  expect([...PLAIN_ACTIONS, ...POSES].filter((kind) => !played.includes(kind))).toEqual([]);
  expect(linksAtStart).toBeGreaterThan(0);
  expect(atEnd).toBe(linksAtStart);
});

test("a boss of any species is seen before and after its model arrives, and links no shader", async () => {
  const encounters = CREATURE_MODELS.map((species) => encounterOf(["line-stack"], { species }));
  const { standIn, models, atEnd } = await evaluate(async (encounters) => {
    stage.scene.configure({ quality: "low", reducedMotion: true });
    const fight = stage.stillFight({ x: 0, y: 4500 });
    const action = {
      ...fight.boss.action,
      kind: "line-stack",
      startTick: -30,
      strikeTick: 30,
      settleTick: 30,
      endTick: 45,
    };
    const frames = encounters.map((encounter) => ({ ...fight, encounter, boss: { ...fight.boss, action } }));
    const without = (frame) => ({
      ...frame,
      boss: { ...frame.boss, action: { ...action, kind: "dead", startTick: -1000 } },
    });
    const standIn = stage.difference(without(frames[0]), frames[0]).length;
    await stage.loadModels(...encounters.map(({ boss }) => boss.species));
    const triangles = (frame) => stage.show(frame, { muted: true, deltaSeconds: 0 }).triangles;
    const models = frames.map((frame) => triangles(frame) - triangles(without(frame)));
    return { standIn, models, atEnd: stage.counts.links };
  }, encounters);
  expect(standIn).toBeGreaterThan(800);
  for (const triangles of models) expect(triangles).toBeGreaterThan(500);
  expect(new Set(models).size).toBe(models.length);
  expect(atEnd).toBe(linksAtStart);
});

test("every style of blast is seen in every shape, whatever its element, and is gone within two seconds", async () => {
  const shapes = [{ radius: 2 }, { radius: 9, inner: 5, angle: 200 }, { length: 12, width: 3 }, undefined];
  const encounters = BLAST_STYLES.flatMap((blast, row) =>
    shapes.map((shape, column) => {
      const encounter = encounterOf(["area"], { species: "yeti" });
      Object.assign(encounter.mechanics.area, {
        shape,
        look: { blast, element: ELEMENTS[(row + 2 * column) % ELEMENTS.length] },
      });
      return encounter;
    }),
  );
  const drawn = await evaluate((encounters) => {
    const { sprites, ribbons, icicles } = stage.scene.effects;
    const count = () =>
      [sprites, ribbons, icicles].reduce((sum, { mesh }) => sum + mesh.geometry.instanceCount, 0);
    const fight = stage.stillFight();
    const boss = { ...fight.boss, action: { ...fight.boss.action, kind: "dead", startTick: -1000 } };
    return encounters.map((encounter, index) => {
      const frame = { ...fight, round: 200 + index, encounter, boss };
      const telegraph = stage.telegraphOf("area", { x: 0, y: 0 }, encounter);
      const after = (frames) => {
        for (let step = 0; step < frames; step++) stage.show(frame, { muted: true, deltaSeconds: 0.1 });
        return count();
      };
      const quiet = after(15);
      stage.scene.render(frame, [{ type: "blast", telegraph }], { shot: "follow", seat: 0 }, 0);
      return { ...encounter.mechanics.area.look, during: after(2) - quiet, later: after(19) - quiet };
    });
  }, encounters);
  // The braziers' sparks come and go.
  expect(drawn.filter(({ during, later }) => during < 5 || later > 15)).toEqual([]);
});

test("buffers and textures level off over ten matches", async () => {
  const held = await evaluate(() =>
    Array.from({ length: 10 }, (_, round) => {
      const setup = { round, seed: round, tuning: { bossHealth: 5, bossStrength: 100 } };
      for (const frame of stage.fightFrames(8 - (round % 8), setup)) stage.show(frame, { muted: true });
      return { buffers: stage.counts.buffers, textures: stage.counts.textures };
    }),
  );
  expect(held[0].buffers).toBeGreaterThan(0);
  expect(held.at(-1)).toEqual(held[0]);
});

test("the picture follows the size of the canvas", async () => {
  const sizeAt = (size) =>
    evaluate(([width, height]) => {
      Object.assign(stage.canvas.style, { width: `${width}px`, height: `${height}px` });
      stage.scene.configure({ quality: "medium" });
      stage.show(stage.lobbyFrame(1), { muted: true });
      return [stage.canvas.width, stage.canvas.height];
    }, size);
  await expect.poll(() => sizeAt([390, 844])).toEqual([390, 844]);
  await expect.poll(() => sizeAt([844, 390])).toEqual([844, 390]);
});

test("the picture comes back after the context is lost and restored", async () => {
  const { colours, changed } = await evaluate(async () => {
    stage.scene.configure({ quality: "low" });
    const frame = stage.lobbyFrame(8);
    const sample = () => {
      stage.show(frame, { deltaSeconds: 0 });
      const read = stage.capture();
      return Array.from(
        { length: 3200 },
        (_, index) => `${read({ x: (index % 80) * 10, y: Math.floor(index / 80) * 9 })}`,
      );
    };
    const next = (name) =>
      new Promise((resolve) => stage.canvas.addEventListener(name, () => setTimeout(resolve)));
    const extension = stage.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const before = sample();
    extension.loseContext();
    await next("webglcontextlost");
    stage.show(frame, { deltaSeconds: 0 });
    extension.restoreContext();
    await next("webglcontextrestored");
    return {
      colours: new Set(before).size,
      changed: sample().filter((colour, index) => colour !== before[index]).length,
    };
  });
  expect(colours).toBeGreaterThan(300);
  expect(changed).toBe(0);
});

describe("on a page of its own", () => {
  const open = useStage();

  test("the pixel ratio is capped, and auto quality drops when frames run long, but not for one stall", async () => {
    const page = await open(
      { quality: "auto" },
      { viewport: { width: 400, height: 200 }, deviceScaleFactor: 3 },
    );
    const ratios = await page.evaluate(() => {
      const frame = stage.lobbyFrame(1);
      const ratioAfter = (frames, deltaSeconds) => {
        for (let index = 0; index < frames; index++) stage.show(frame, { deltaSeconds, muted: true });
        return stage.canvas.width / stage.canvas.clientWidth;
      };
      return [ratioAfter(200, 1 / 60), ratioAfter(1, 20), ratioAfter(200, 1 / 30), ratioAfter(40, 1 / 10)];
    });
    expect(ratios).toEqual([2, 2, 1.5, 1]);
  });

  test("without WebGL 2 it throws, and leaves the console clean", async () => {
    const page = await open(null);
    const mount = page.evaluate(() => {
      stage.canvas.getContext = () => null;
      stage.mount({ quality: "auto" });
    });
    await expect(mount).rejects.toThrow("WebGL 2");
  });
});
