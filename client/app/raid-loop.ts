import { TICK_MS } from "../../shared/math/units.ts";
import { createRaid } from "../../shared/raid/state.ts";
import { eventsBetween } from "../../shared/view/events.ts";
import { frameOf } from "../../shared/view/frame-of.ts";
import type { RaidFrame } from "../../shared/view/frame.ts";
import { snapshotOf } from "../../shared/view/snapshot.ts";
import { controls } from "../platform/controls/controls.ts";
import type { RaidScene, Viewpoint } from "../render/index.ts";
import { announceFrame, raidSources, type RaidInstant } from "../render/raid-frames.ts";
import { isSceneCovered } from "../platform/scene-cover.ts";
import { sound } from "../audio/sound.ts";

/** Menus stand over a raid that nobody has entered. */
const BACKDROP = snapshotOf(createRaid({ seed: 0, difficulty: "normal", waitsForParty: false, round: -1 }));
const LONGEST_FRAME_SECONDS = 0.25;

/** The one loop: controls go in, a frame comes out, and the scene, the sound and the HUD all get that frame. */
export function runRaidLoop(scene: RaidScene): void {
  const project: RaidScene["project"] = (point, height) => scene.project(point, height);
  let previous: RaidFrame | undefined;
  let previousTime = performance.now();

  function draw(): void {
    requestAnimationFrame(draw);
    const now = performance.now();

    controls.poll();
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - previousTime) / 1000);
    const { frame: shown, seat, ...timing } = raidSources.frames?.(seconds) ?? {};
    const frame = shown ?? frameOf(BACKDROP, now / TICK_MS);
    const instant: RaidInstant = { ...timing, frame, events: [] };
    if (!instant.sought) instant.events = eventsBetween(previous, frame);
    const viewpoint: Viewpoint = {
      ...timing,
      shot: !shown ? "menu" : seat === undefined ? "overview" : "follow",
      seat,
      ...(shown && raidSources.camera?.(instant, seconds)),
    };

    if (!isSceneCovered()) scene.render(frame, instant.events, viewpoint, seconds);
    sound.play(frame, instant.events, viewpoint.seat);
    if (shown) announceFrame({ ...instant, project });
    previous = frame;
    previousTime = now;
  }
  requestAnimationFrame(draw);
}
