import { expect, test } from "vitest";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import { at } from "../../support/drill.ts";
import { encounterOf } from "../../support/families.ts";
import { ATTACK, startScriptedFight } from "../../support/raid.ts";

const golem = (families = []) => encounterOf(families, { species: "golem" });

/** What each hero's screen says of their blows for so many ticks: `x` for one that lands, and `-` for one that is cancelled. */
function blows(raid, ticks) {
  const frameNow = () => snapshotToFrame(snapshotOfRaid(raid.state));
  const lines = raid.state.heroes.map(() => "");
  for (let done = 0; done < ticks; done++) {
    const before = frameNow();
    raid.tick(1, ...lines.map(() => ATTACK));
    for (const { type, seat } of eventsBetweenFrames(before, frameNow()))
      if (type === "damage" || type === "blocked") lines[seat] += type === "damage" ? "x" : "-";
  }
  return lines;
}

test.each([1, 2, 3])("a golem cancels exactly every second blow of each hero, with seed %i", (seed) => {
  const raid = startScriptedFight([at(3, 0), at(-3, 0, { heroClass: "thief" })], {
    encounter: golem(),
    seed,
  });
  expect(blows(raid, 78)).toEqual(["x-x-x-", "x-x-x-x-x-"]);
});

test("it cancels none from its weak side", () => {
  const raid = startScriptedFight([at(3, 0), at(-3, 0)], { encounter: golem(["weak-side"]) });
  raid.cast("weak-side");
  expect(blows(raid, 78)).toEqual(["x-x-x-", "xxxxxx"]);
});

test("towers open it once, and only if every one is held", () => {
  const opened = (held) => {
    const encounter = golem(["tower"]);
    encounter.mechanics.tower = { ...encounter.mechanics.tower, onPass: "open" };
    encounter.mechanics.open = { names: encounter.names, warning: 9, bossTakes: 125 };
    const raid = startScriptedFight([at(3, 0), at(-3, 0)], { encounter });
    const { blastTick } = raid.cast("tower");
    for (const [seat, { telegraph }] of raid.state.hazards.slice(0, held).entries())
      Object.assign(raid.hero(seat), { x: telegraph.x, y: telegraph.y });
    raid.until(() => raid.state.tick > blastTick);
    return raid.state.hazards.filter(({ telegraph }) => telegraph.attack === "open").length;
  };
  expect([opened(1), opened(2)]).toEqual([0, 1]);
});
