import { votesToRemove } from "../../../shared/party/vote-out.ts";
import { ROOM_MESSAGES } from "../../../shared/protocol/messages.ts";
import type { RoomSchema } from "../../../shared/protocol/room-schema.ts";
import type { MessageRouter } from "../common/message-router.ts";
import type { SeatedPlayer, Seats } from "../common/seats.ts";

/** Lets the players of a public raid, which has no host, send one of them away. */
export class VotesOut {
  constructor(
    private readonly shown: RoomSchema["votesOut"],
    private readonly seats: Seats,
    router: MessageRouter,
    remove: (player: SeatedPlayer) => void,
  ) {
    router.fromPlayers("voteOut", ROOM_MESSAGES.voteOut, (voter, { seat, agrees }) => {
      const target = seats.all.find((player) => player.seat === seat && player !== voter);
      if (!target) return "not-now";
      const voters = [
        ...this.votersAgainst(seat).filter((other) => other !== voter.seat),
        ...(agrees ? [voter.seat] : []),
      ];
      this.write(seat, voters);
      if (voters.length >= votesToRemove(seats.all.length)) remove(target);
      return undefined;
    });
  }

  /** Call when a player has gone: so have the votes by them and against them. */
  forget(seat: number): void {
    this.write(seat, []);
    for (const { seat: other } of this.seats.all)
      this.write(
        other,
        this.votersAgainst(other).filter((voter) => voter !== seat),
      );
  }

  private votersAgainst(seat: number): number[] {
    return this.shown.get(String(seat))?.split(",").map(Number) ?? [];
  }

  private write(seat: number, voters: number[]): void {
    const key = String(seat);
    if (voters.length > 0) this.shown.set(key, voters.join());
    else if (this.shown.has(key)) this.shown.delete(key);
  }
}
