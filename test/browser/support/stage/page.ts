import { createRaidScene } from "../../../../client/render/index.ts";
import { loadDeferred } from "../../../../client/platform/deferred.ts";
import { BOSS_RIGS, requestArt } from "../../../../client/render/creatures/raid-catalogue.ts";
import { requestArena } from "../../../../client/render/arena/catalogue.ts";
import {
  attackEffects,
  requestElementalEffects,
} from "../../../../client/render/raid/attacks/deferred-effects.ts";
import { QUALITY_PRESETS } from "../../../../client/render/stage/quality.ts";
import { eventsBetweenFrames } from "../../../../shared/view/raid-events.ts";
import { ENCOUNTERS } from "../../../../shared/content/bosses/index.ts";
import { arenaThemeOf } from "../../../../shared/view/attack-look.ts";
import { anyAngle } from "./angles.ts";
import * as frames from "./frames.ts";
import { counts, drawing } from "./gl-spy.ts";
import { EVERY_MECHANIC, MARKER_SCENES, markerFrame } from "./marker-scenes.ts";
import { requestOutfits } from "../../../../client/render/hero/request-outfits.ts";
import { requestBoonEffects } from "../../../../client/render/raid/raid-renderer.ts";
import { BUILT_IN_DESCENT } from "../../../../shared/content/descent/index.ts";

const canvas = document.querySelector("canvas");
let previous;
let cuts = 0;

function arrivalOf({ module }) {
  loadDeferred();
  return new Promise((resolve) => module.subscribe((arrived) => arrived && resolve()));
}

/** What tests drive the scene with. Nothing runs by itself: every frame is stepped by hand. */
const stage = {
  ...frames,
  anyAngle,
  ENCOUNTERS,
  BOONS: BUILT_IN_DESCENT.boons,
  EVERY_MECHANIC,
  MARKER_SCENES,
  markerFrame,
  canvas,
  counts,
  QUALITIES: QUALITY_PRESETS,
  scene: undefined,

  mount(settings) {
    stage.scene = createRaidScene(canvas, { reducedMotion: false, reducedFlashes: false, ...settings });
  },

  /** Downloads the blasts, and these species' models. The scene builds one that its encounter needs on each frame that follows. */
  async loadModels(...species) {
    const bosses = species
      .filter((name) => BOSS_RIGS[name] && !BOSS_RIGS[name]())
      .map((name) => `${name}Boss`);
    const art = [...species, ...bosses, "creatureActor", "creatureBody", "stanceEffects"].map(requestArt);
    for (const deferred of [attackEffects, ...art]) await arrivalOf(deferred);
  },

  /** Downloads all that an encounter shows, and draws its lobby until all of that is built. */
  async loadEncounter(encounter) {
    const [theme, creatures] = [arenaThemeOf(encounter), Object.keys(encounter.creatures ?? {})];
    await stage.loadModels(encounter.boss.species, ...creatures);
    if (theme !== "plateau") await arrivalOf(requestArena(theme));
    await arrivalOf(requestElementalEffects());
    const lobby = frames.lobbyFrame(1, { encounter });
    for (let built = 0; built <= creatures.length; built++) stage.show(lobby, { muted: true });
  },

  loadBoonsAndOutfits: () => Promise.all([requestBoonEffects(), requestOutfits()].map(arrivalOf)),

  /** Downloads and builds the default encounter's creatures. */
  async loadPack() {
    const { encounter } = frames.lobbyFrame(1);
    const species = Object.keys(encounter.creatures);
    await stage.loadModels(...species);
    species.forEach(() => stage.scene.models.prepare(encounter));
  },

  /** Renders one frame, with the events since the last, and says what it cost. */
  show(frame, { shot = "follow", seat = 0, deltaSeconds = 1 / 30, muted = false } = {}) {
    counts.drawCalls = counts.triangles = 0;
    drawing.muted = muted;
    stage.scene.render(frame, eventsBetweenFrames(previous, frame), { shot, seat }, deltaSeconds);
    previous = frame;
    return { ...counts };
  },

  /** Shows a frame once the camera and the poses have come to rest on it. */
  settle(frame, options = {}) {
    for (let step = 0; step < 90; step++) stage.show(frame, { ...options, muted: true });
    stage.show(frame, options);
  },

  /**
   * The pixels in which `frame` differs from `base` at the same instant, with the camera still: `[x, y, red, green, blue]`.
   * `frame` is shown with `events`, or with none.
   */
  difference(base, frame, events = []) {
    // With less motion, a new round cuts the camera to its place.
    const round = --cuts;
    const [before, after] = [
      [base, []],
      [frame, events],
    ].map(([shown, happening]) => {
      drawing.muted = false;
      stage.scene.render({ ...shown, round }, happening, { shot: "follow", seat: 0 }, 0);
      return stage.capture();
    });
    return stage.changedPixels(before, after);
  },

  changedPixels(before, after) {
    const pixels = [];
    for (let y = 0; y < canvas.clientHeight; y += 2) {
      for (let x = 0; x < canvas.clientWidth; x += 2) {
        const [was, is] = [before({ x, y }), after({ x, y })];
        if (is.some((value, channel) => Math.abs(value - was[channel]) > 24)) pixels.push([x, y, ...is]);
      }
    }
    return pixels;
  },

  /** A reader of the picture just shown, by CSS pixel. Call it in the same task as `show`. */
  capture() {
    const { width, height, clientWidth } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    return ({ x, y }) => {
      const [column, row] = [x, y].map((pixels) => Math.floor((pixels * width) / clientWidth));
      const start = 4 * (row * width + column);
      return column < 0 || column >= width || row < 0 || row >= height
        ? undefined
        : [...data.slice(start, start + 3)];
    };
  },
};

Object.assign(window, { stage });
