import { expect, test } from "vitest";
import { dashCueOf } from "../../../client/render/raid/markers/dash-cue.ts";
import { PERFECT_DODGE_TICKS } from "../../../shared/raid/raid-body.ts";
import { blastArrivalTick } from "../../../shared/raid/telegraph.ts";
import { MARKER_SCENES, markerFrame } from "../../browser/support/stage/marker-scenes.ts";

function sceneOf(name) {
  const frame = markerFrame(MARKER_SCENES[name]);
  return { frame, hero: frame.heroes[MARKER_SCENES[name].seat] };
}

test.each(["dash", "dash-wave"])(
  "%s: the ring closes for a perfect dodge, and goes with the blow",
  (name) => {
    const { frame, hero } = sceneOf(name);
    const cueAt = (wait) =>
      dashCueOf({ ...frame, tick: blastArrivalTick(frame.telegraphs[0], hero) - wait }, hero);
    expect(cueAt(50)).toEqual({ gap: 1, isNow: false });
    expect(cueAt(hero.kit.dash.invulnerableTicks + 1).isNow).toBe(false);
    expect(cueAt(PERFECT_DODGE_TICKS + 1).gap).toBeGreaterThan(0);
    expect(cueAt(PERFECT_DODGE_TICKS)).toEqual({ gap: expect.closeTo(0), isNow: true });
    expect(cueAt(0)).toBeUndefined();
  },
);

test("no other marker asks for a dash", () => {
  const cued = Object.keys(MARKER_SCENES).filter((name) =>
    dashCueOf(sceneOf(name).frame, sceneOf(name).hero),
  );
  expect(cued).toEqual(["dash", "dash-wave"]);
});

test("nor is it asked of a fallen hero, or of an ally beside the one who carries the blow", () => {
  const { frame, hero } = sceneOf("dash");
  expect(dashCueOf(frame, { ...hero, health: 0 })).toBeUndefined();
  expect(dashCueOf(frame, { ...hero, seat: hero.seat + 1 })).toBeUndefined();
});
