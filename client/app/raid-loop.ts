import { TICK_MS } from "../../shared/math/units.ts";
import { eventsBetweenFrames } from "../../shared/view/raid-events.ts";
import type { RaidFrame } from "../../shared/view/raid-frame.ts";
import { snapshotToFrame } from "../../shared/view/snapshot-to-frame.ts";
import { sound } from "../audio/sound.ts";
import { controls } from "../platform/controls/controls.ts";
import { onEveryFrame } from "../platform/frame-loop.ts";
import { isSceneCovered } from "../platform/scene-cover.ts";
import type { RaidScene, RaidViewOptions } from "../render/index.ts";
import { notifyFrameDrawn, raidSources, type RaidPlaybackState } from "../render/raid-frame-source.ts";
import { BACKDROP } from "./backdrop.ts";
import { shownBossNames } from "../platform/shown-boss.ts";

/** On every frame, polls the controls, and gives the raid's frame to the scene, the sound and the HUD. */
export function runRaidLoop(scene: RaidScene): void {
  const project: RaidScene["project"] = (point, height) => scene.project(point, height);
  let previous: RaidFrame | undefined;

  onEveryFrame("raid", (seconds) => {
    controls.poll();
    const { frame: shown, seat, ...timing } = raidSources.frames?.(seconds) ?? {};
    const frame = shown ?? snapshotToFrame(BACKDROP, performance.now() / TICK_MS);
    const instant: RaidPlaybackState = { ...timing, frame, events: [] };
    if (!instant.sought) instant.events = eventsBetweenFrames(previous, frame);
    const viewpoint: RaidViewOptions = {
      ...timing,
      shot: !shown ? "menu" : seat === undefined ? "overview" : "follow",
      seat,
      ...(shown && raidSources.camera?.(instant, seconds)),
    };

    if (!isSceneCovered()) scene.render(frame, instant.events, viewpoint, seconds);
    sound.play(frame, instant.events, viewpoint.seat);
    if (shown) notifyFrameDrawn({ ...instant, project });
    shownBossNames.value = shown?.encounter.names;
    previous = frame;
  });
}
