import { DEFAULT_LOOK, HERO_CLASSES } from "../../../shared/content/looks.ts";
import { applyCommand } from "../../../shared/raid/apply-command.ts";
import { BAD_NETWORK } from "../../support/relay.ts";
import { startTestServer } from "../../support/test-server.ts";

const FRAME_RATES = [60, 30, 120, 60, 30, 60, 30, 30];
const CLASSES = [...HERO_CLASSES, "thief"];
/** Timers fire on time within a step, and bytes wait for its end: a coarse one only adds to the lag. */
const STEP_MS = 11;

export function makeInto(heroClass, world, player) {
  applyCommand(world.raidOf(player), {
    type: "look",
    seat: player.seat,
    look: { ...DEFAULT_LOOK, heroClass },
  });
}

/** A fight that has just begun, with players of every class and frame rate, each on a bad network of their own. */
export async function startLaggingParty(size, options, network = BAD_NETWORK) {
  const world = await startTestServer({ raid: options, stepMs: STEP_MS });
  const players = [];
  for (const [seed, framesPerSecond] of FRAME_RATES.slice(0, size).entries()) {
    const details = { via: await world.relay({ ...network, seed }), framesPerSecond };
    const player = players[0]
      ? world.arrive({ kind: "join", code: players[0].code }, details)
      : await world.host(details);
    players.push(Object.assign(player, { framesPerSecond }));
  }
  await world.until(() => players.every(({ feed }) => feed?.own));
  for (const [index, player] of players.entries()) makeInto(CLASSES[index % CLASSES.length], world, player);
  players[0].send("start");
  const raid = world.raidOf(players[0]);
  await world.until(() => raid.stage === "fighting");
  return { world, players, raid };
}

/** Adds to what a player does with each frame. */
export function onEachFrame(player, listener) {
  const earlier = player.onFrame;
  player.onFrame = (frame, events) => {
    earlier?.(frame, events);
    listener(frame, events);
  };
}
