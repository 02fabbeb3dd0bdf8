import { submitDuelChoices } from "../../../shared/duel/round.ts";
import * as table from "../../../shared/duel/seating.ts";
import { privateDuelView } from "../../../shared/duel/snapshot.ts";
import { sideOfSeat, type Duel } from "../../../shared/duel/state.ts";
import { callDuelWeather } from "../../../shared/duel/weather-machine.ts";
import { SOCKET_RATE_LIMITS } from "../../../shared/protocol/limits.ts";
import { DUEL_MESSAGES, type ServerMessages } from "../../../shared/protocol/messages.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { TokenBucket } from "../../util/token-bucket.ts";
import type { MessageRouter } from "../common/message-router.ts";
import type { SeatedPlayer } from "../common/seats.ts";

interface DuelMessageRoom {
  now(): number;
  isLastMatch(): boolean;
  /** Runs a rule, then saves and publishes what came of it. */
  apply<Result>(rule: () => Result): Result;
  sendHand(player: SeatedPlayer, hand: ServerMessages["hand"]): void;
}

/** Maps each message that a duel's player can send to its rule. */
export function routeDuelMessages(router: MessageRouter, duel: Duel, room: DuelMessageRoom): void {
  /** The only thing that one client gets and the others do not. */
  function sendHand(player: SeatedPlayer): MessageRefusal | undefined {
    const side = sideOfSeat(duel, player.seat);
    const hand = side === undefined ? undefined : privateDuelView(duel, side);
    if (!hand) return "not-now";
    room.sendHand(player, hand);
    return undefined;
  }

  router.fromHost("format", DUEL_MESSAGES.format, (_host, rules) =>
    room.apply(() => table.setRules(duel, rules)),
  );
  router.fromHost("teams", DUEL_MESSAGES.teams, (_host, rules) =>
    room.apply(() => table.setRules(duel, rules)),
  );
  const rematches = new TokenBucket(SOCKET_RATE_LIMITS.rematches);
  router.fromPlayers("ready", DUEL_MESSAGES.ready, ({ seat }, { ready }) => {
    if (room.isLastMatch()) return "last-match";
    const isLast = duel.players.every((player) => player?.ready === true || player?.seat === seat);
    const isRematch = ready && isLast && duel.round > 0 && duel.stage !== "battle";
    if (isRematch && !rematches.spend()) return "too-fast";
    return room.apply(() => table.setReady(duel, seat, ready, room.now()));
  });
  router.fromPlayers("forfeit", DUEL_MESSAGES.forfeit, ({ seat }) =>
    room.apply(() => table.forfeitDuel(duel, seat, room.now())),
  );
  router.fromPlayers("callWeather", DUEL_MESSAGES.callWeather, ({ seat }, { weather }) =>
    room.apply(() => callDuelWeather(duel, seat, weather)),
  );
  router.automaticFromPlayers("hand", DUEL_MESSAGES.hand, sendHand);
  router.fromPlayers(
    "choose",
    DUEL_MESSAGES.choose,
    (player, { step, choices }) =>
      room.apply(() => submitDuelChoices(duel, player.seat, step, choices, room.now())) ?? sendHand(player),
  );
}
