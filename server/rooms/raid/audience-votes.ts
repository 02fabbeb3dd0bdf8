import { randomInt } from "node:crypto";
import { Random } from "../../../shared/math/random.ts";
import { castVote, pollView } from "../../../shared/party/poll.ts";
import { openRaidPoll, raidPollCommand, type RaidPoll } from "../../../shared/party/raid-votes.ts";
import { RAID_MESSAGES } from "../../../shared/protocol/messages.ts";
import type { AudienceCommand } from "../../../shared/raid/commands.ts";
import type { RaidState } from "../../../shared/raid/state.ts";
import type { MessageRouter } from "../common/message-router.ts";
import type { JoinTicket } from "../common/ticket.ts";

interface VotingRoom {
  letsAudiencePlay(): boolean;
  mayVote(ticket: JoinTicket): boolean;
  hasVoters(): boolean;
}

/** Puts a raid's polls to its audience. Only their outcome reaches the fight, as a command that its replay holds. */
export class AudienceVotes {
  private poll: RaidPoll | undefined;
  private isShown = true;
  /** Not the raid's own, which only commands may move. */
  private readonly random = new Random(randomInt(2 ** 31));

  constructor(
    private readonly shown: { poll: string },
    router: MessageRouter,
    private readonly room: VotingRoom,
  ) {
    router.fromSpectators("vote", RAID_MESSAGES.vote, (ticket, vote) => {
      if (!room.mayVote(ticket) || !castVote(this.poll, ticket.guestId, vote)) return "not-now";
      this.isShown = false;
      return undefined;
    });
  }

  /** Call before each tick of a party's raid. */
  step(raid: RaidState): AudienceCommand | undefined {
    const { poll, room } = this;
    const isOn = !!poll && raid.stage === "fighting" && room.letsAudiencePlay();
    if (!poll) {
      const due = openRaidPoll(raid, this.random);
      if (due && room.letsAudiencePlay() && room.hasVoters()) this.poll = due;
    } else if (!isOn || raid.tick >= poll.endsAt) this.poll = undefined;
    if (!this.isShown || poll !== this.poll)
      this.shown.poll = this.poll ? JSON.stringify(pollView(this.poll)) : "";
    this.isShown = true;
    return isOn && !this.poll ? raidPollCommand(poll, this.random) : undefined;
  }
}
