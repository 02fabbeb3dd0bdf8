import { DuelFeed, type DuelView } from "../../client/net/duel-feed.ts";
import { AI_STRATEGIES, runStrategy } from "../../shared/battle/ai/index.ts";
import { Random } from "../../shared/math/random.ts";
import type { DuelRoomSchema } from "../../shared/protocol/duel-schema.ts";
import { botCounters, connectBot, waitForState, type BotConnection } from "./bot-connection.ts";

export type DuelBot = BotConnection<DuelRoomSchema>;

const random = new Random(1);

/** Plays duel after duel, answering each question after about `thinkMs`. */
function play({ room, grant }: DuelBot, thinkMs: number): void {
  let answered = "";
  function answer({ duel, side, battle }: DuelView): void {
    const question = `${duel.round} ${duel.step}`;
    if (side === undefined || battle?.side === undefined || !duel.players[side]?.choosing) return;
    if (question === answered) return;
    answered = question;
    if (side === 0 && battle.phase === "acting") botCounters.turns++;
    const choice = { step: duel.step, choices: runStrategy(AI_STRATEGIES.easy, battle, random) };
    setTimeout(() => room.send("choose", choice), thinkMs * (0.5 + Math.random()));
  }
  room.onMessage("refused", ({ reason }: { reason: string }) => {
    throw new Error(`A duellist was refused: ${reason}.`);
  });
  const feed = new DuelFeed(room, grant.seat, answer);
  answer(feed.view);
}

/** Two friends fight one duel and leave. Resolves once its rewards and its replay are stored. */
export async function playDuel(origin: string, thinkMs: number): Promise<void> {
  const host = await connectBot<DuelRoomSchema>(origin, {
    kind: "duel",
    opponent: "anyone",
    format: "singles",
  });
  const guest = await connectBot<DuelRoomSchema>(origin, { kind: "join", code: host.grant.code ?? "" });
  for (const duellist of [host, guest]) {
    play(duellist, thinkMs);
    duellist.link.send("ready", { ready: true });
  }
  await waitForState(host, ({ room }) => room.replayId !== "");
  for (const { link } of [host, guest]) link.leave();
}
