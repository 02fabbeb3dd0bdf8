import { DuelFeed, type DuelView } from "../../client/net/duel-feed.ts";
import { AI_LEVELS, decide } from "../../shared/battle/ai/index.ts";
import { Random } from "../../shared/math/random.ts";
import type { DuelRoomSchema } from "../../shared/protocol/duel-schema.ts";
import { arrive, done, until, type Arrival } from "./bot-link.ts";

export type Duellist = Arrival<DuelRoomSchema>;

const random = new Random(1);

/** Plays duel after duel, answering each question after about `thinkMs`. */
function play({ room, grant }: Duellist, thinkMs: number): void {
  let answered = "";
  function answer({ duel, side, battle }: DuelView): void {
    const question = `${duel.round} ${duel.step}`;
    if (side === undefined || battle?.side === undefined || !duel.players[side]?.choosing) return;
    if (question === answered) return;
    answered = question;
    if (side === 0 && battle.phase === "acting") done.turns++;
    const choice = { step: duel.step, choices: decide(AI_LEVELS.easy, battle, random) };
    setTimeout(() => room.send("choose", choice), thinkMs * (0.5 + Math.random()));
  }
  room.onMessage("refused", ({ reason }: { reason: string }) => {
    throw new Error(`A duellist was refused: ${reason}.`);
  });
  const feed = new DuelFeed(room, grant.seat, answer);
  answer(feed.view);
}

/** Two friends fight one duel and leave. Resolves once its rewards and its replay are stored. */
export async function duel(origin: string, thinkMs: number): Promise<void> {
  const host = await arrive<DuelRoomSchema>(origin, { kind: "duel", opponent: "anyone", format: "singles" });
  const guest = await arrive<DuelRoomSchema>(origin, { kind: "join", code: host.grant.code ?? "" });
  for (const duellist of [host, guest]) {
    play(duellist, thinkMs);
    duellist.link.send("ready", { ready: true });
  }
  await until(host, ({ room }) => room.replayId !== "");
  for (const { link } of [host, guest]) link.leave();
}
