import { ATTACKS } from "../../../../shared/content/yeti.ts";
import { ALLY } from "../../../../shared/raid/bot.ts";
import { botInputs } from "../../../../shared/raid/simulation.ts";
import { createRaid } from "../../../../shared/raid/state.ts";
import { stepRaid } from "../../../../shared/raid/step.ts";
import { frameOf } from "../../../../shared/view/frame-of.ts";
import { snapshotOf } from "../../../../shared/view/snapshot.ts";

function gather(heroes, setup = {}) {
  const raid = createRaid({ seed: 1, difficulty: "normal", waitsForParty: true, ...setup });
  stepRaid(
    raid,
    Array.from({ length: heroes }, (_, seat) => ({ type: "join", seat, name: "Hero" })),
  );
  return raid;
}

/** A private raid before it starts: the Yeti asleep, and the heroes on the spawn line. */
export const lobbyFrame = (heroes) => frameOf(snapshotOf(gather(heroes)));

/** Every tick of a real fight between bots, and of its aftermath, in which they open the chest. */
export function* fightFrames(heroes, setup = {}, temperament = ALLY) {
  const raid = gather(heroes, setup);
  stepRaid(raid, [{ type: "start" }]);
  while (raid.stage === "fighting" || raid.tick < raid.stageTick + 150) {
    yield frameOf(snapshotOf(raid));
    const looting = raid.tick === raid.stageTick + 110 ? raid.heroes : [];
    stepRaid(raid, [
      ...botInputs(raid, temperament),
      ...looting.map(({ seat }) => ({ type: "openChest", seat })),
    ]);
  }
}

/** A telegraph of `attack` that appears on tick 0. */
export function telegraphOf(attack, placement) {
  const { shape, reach, spread, speed, windupTicks } = ATTACKS[attack];
  return {
    id: 1,
    attack,
    shape,
    heading: 0,
    reach,
    spread,
    speed,
    startTick: 0,
    blastTick: windupTicks,
    ...placement,
  };
}
