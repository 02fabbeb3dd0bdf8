import { DuelFeed, type DuelView } from "../../client/net/duel-feed.ts";
import { AI_STRATEGIES, runStrategy } from "../../shared/battle/ai/index.ts";
import { BOT_SIDE } from "../../shared/duel/state.ts";
import { Random } from "../../shared/math/random.ts";
import type { DuelRoomSchema } from "../../shared/protocol/duel-schema.ts";
import { connectBot, reuseGuests } from "../load/bot-connection.ts";
import type { Disturbance } from "./disturbance.ts";
import { openRooms, ROOM_COUNT } from "./open-rooms.ts";

/** The leads, and then turns. No triples end sooner. */
const ROUNDS = 4;

const waitsForPlayer = ({ duel, battle }: DuelView) =>
  battle?.side !== undefined && duel.players[BOT_SIDE]?.choosing === false;

async function openTriples(origin: string) {
  const destination = { kind: "duel", opponent: "hard", format: "triples" } as const;
  const { room, grant, link } = await connectBot<DuelRoomSchema>(origin, destination);
  let onChange: (() => void) | undefined;
  const feed = new DuelFeed(room, grant.seat, () => onChange?.());
  /** Until the bot has answered a question that came after `step`. */
  const botAnswer = (step: number) =>
    new Promise<void>((resolve) => {
      onChange = () => feed.view.duel.step > step && waitsForPlayer(feed.view) && resolve();
      onChange();
    });
  return {
    link,
    opened: botAnswer(0),
    /** Chooses now. The function that it returns sends that, and gives how long the bot then took over its next choice. */
    choose() {
      const { duel, battle } = feed.view;
      const choices = battle && runStrategy(AI_STRATEGIES.normal, battle, new Random(1));
      return async (): Promise<number> => {
        const sentAt = performance.now();
        room.send("choose", { step: duel.step, choices });
        await botAnswer(duel.step);
        return performance.now() - sentAt;
      };
    },
  };
}

/** A few guests answer all their duels at once. Another guest answers just after them. */
export const hardTriples: Disturbance = {
  name: `${ROOM_COUNT} hard triples answered at once`,
  async prepare(origin) {
    const duels = await openRooms(() => openTriples(origin));
    reuseGuests(1);
    duels.push(await openTriples(origin));
    await Promise.all(duels.map(({ opened }) => opened));
    return {
      async run() {
        const rounds: number[][] = [];
        while (rounds.length < ROUNDS)
          rounds.push(await Promise.all(duels.map((duel) => duel.choose()).map((send) => send())));
        return {
          otherGuestsBotMs: Math.max(...rounds.map((waits) => waits.at(-1) ?? NaN)),
          lastBotMs: Math.max(...rounds.flat()),
        };
      },
      leave: () => duels.forEach(({ link }) => link.leave()),
    };
  },
};
