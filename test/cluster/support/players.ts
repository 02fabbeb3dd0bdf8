import { setTimeout as wait } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { botViewOfFrame } from "../../../bench/load/bot-view-of-frame.ts";
import { headingTo } from "../../../shared/math/geometry.ts";
import { decideBotInput } from "../../../shared/raid/bots/decide.ts";
import { MAX_STICK_TILT, NEUTRAL_INPUT } from "../../../shared/raid/hero-movement.ts";
import { DuelClient } from "../../support/duel-client.ts";
import { newGuest } from "../../support/guests.ts";
import { RaidClient } from "../../support/raid-client.ts";
import { ALLY_BOT_SKILL } from "../../../shared/raid/bots/skill.ts";

const POLL_MS = 500;
/** How long a player reads a menu before they tap again. */
const MENU_MS = 1000;

const RAIDER = {
  arrive: (origin, guest) => new RaidClient(origin, { kind: "quick" }, { ...guest, framesPerSecond: 10 }),
  act(player) {
    const { frame, hero, seat } = player;
    const view = hero && botViewOfFrame(frame, seat);
    if (!view) return;
    player.intent =
      frame.stage === "sleeping"
        ? { ...NEUTRAL_INPUT, heading: headingTo(hero, frame.boss), throttle: MAX_STICK_TILT }
        : decideBotInput(view, ALLY_BOT_SKILL);
  },
  stageOf({ room, seat }) {
    const { stage, heroes } = room.state.raid;
    if (stage !== "won") return { sleeping: "waiting", fighting: "on", lost: "unpaid" }[stage];
    return [...heroes.values()].some((hero) => hero.seat === seat && hero.gold > 0) ? "over" : "unpaid";
  },
};

const DUELLIST = {
  arrive: (origin, guest) => new DuelClient(origin, { kind: "queue" }, guest),
  act: (player) => player.play(),
  stageOf({ duel, room }) {
    // An outage can keep one of a matched pair from their seat. That duel never begins, and has no result.
    if (duel?.ending && !room.state.view) return "unpaid";
    return { battle: "on", over: "over" }[duel?.stage] ?? "waiting";
  },
};

/** One try at a match, from the tap to the reward or to a menu. */
async function playOnce(origin, kind, session, crowd) {
  const player = kind.arrive(origin, session.guest);
  // The last in the queue may have nobody left to meet.
  const givesUp = () => crowd.isAbandoned || (crowd.isFinishing && player.status === "queued");
  while (!player.failure && !session.reward && session.stage !== "unpaid" && !givesUp()) {
    await wait(POLL_MS);
    if (player.status === "queued") session.admittedAt ??= Date.now();
    if (player.status !== "playing") continue;
    kind.act(player);
    session.admittedAt ??= Date.now();
    Object.assign(session, { process: player.grant.reservation.processId, grant: player.grant });
    Object.assign(session, { stage: kind.stageOf(player), reward: player.reward });
    if (session.stage === "over") session.overAt ??= Date.now();
  }
  Object.assign(session, { failure: player.failure, endedAt: Date.now() });
  if (!crowd.isAbandoned) player.link.leave();
  player.unload();
}

/**
 * Players who go from match to match through the page's own connection, and note each session: on which process, how far
 * the match got (`waiting`, `on`, `over` or `unpaid`), and the reward that they were shown or the menu that they reached.
 */
export function startPlayers(origin, { raiders, duellists }) {
  const sessions = [];
  const crowd = { isFinishing: false, isAbandoned: false };
  const kinds = [...Array(raiders).fill(RAIDER), ...Array(duellists).fill(DUELLIST)];
  const guests = kinds.map((_kind, index) => newGuest(`Bot ${index}`));
  const lives = kinds.map(async (kind, index) => {
    // So that matches are at every stage when a fault comes.
    await wait(index * 40);
    while (!crowd.isFinishing) {
      const session = { guest: guests[index], isDuel: kind === DUELLIST, startedAt: Date.now() };
      sessions.push(session);
      await playOnce(origin, kind, session, crowd);
      await wait(MENU_MS);
    }
  });
  async function finish(isAbandoned = false) {
    Object.assign(crowd, { isFinishing: true, isAbandoned });
    await Promise.all(lives);
  }
  onTestFinished(() => finish(true));
  return { guests, sessions, finish, current: () => sessions.filter(({ endedAt }) => !endedAt) };
}
