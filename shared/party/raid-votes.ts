// When the bench and the spectators of a party's raid are asked, and what.

import type { Random } from "../math/random.ts";
import { secondsToTicks } from "../math/units.ts";
import { availableTricks } from "../raid/audience.ts";
import type { AudienceCommand } from "../raid/commands.ts";
import type { RaidState } from "../raid/state.ts";
import { GIFTS } from "../view/audience-choice.ts";
import { pollWinner, type Poll } from "./poll.ts";

/** In ticks of the fight. */
export const RAID_VOTES = { first: secondsToTicks(8), every: secondsToTicks(30), lasts: secondsToTicks(12) };
const OPTIONS = 3;

/** Its `endsAt` is a tick. */
export type RaidPoll = Poll<Omit<AudienceCommand, "type">>;

/** A trick and a gift take turns. Undefined unless one is due on this tick. */
export function openRaidPoll(raid: RaidState, random: Random): RaidPoll | undefined {
  const turn = (raid.fightTicks - RAID_VOTES.first) / RAID_VOTES.every;
  if (raid.stage !== "fighting" || turn < 0 || !Number.isInteger(turn)) return undefined;
  const tricks = turn % 2 === 0 ? random.shuffled(availableTricks(raid)).slice(0, OPTIONS) : [];
  return {
    id: String(raid.tick),
    options:
      tricks.length > 1
        ? tricks.map((attack) => ({ kind: "trick", attack }))
        : GIFTS.map((kind) => ({ kind, attack: "" })),
    endsAt: raid.tick + RAID_VOTES.lasts,
    votes: {},
  };
}

/** Nothing if nobody voted: the fight is then untouched. */
export function raidPollCommand(poll: RaidPoll, random: Random): AudienceCommand | undefined {
  const winner = pollWinner(poll, random);
  return winner && { type: "audience", ...winner };
}
