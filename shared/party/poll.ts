import type { Random } from "../math/random.ts";

export interface Poll<Option> {
  id: string;
  options: Option[];
  endsAt: number;
  /** From guest ids to places in `options`. A guest has one vote, which they can change. */
  votes: Record<string, number>;
}

/** All that is shown of a poll: nobody learns who voted for what. */
export interface PollView<Option> extends Omit<Poll<Option>, "votes"> {
  counts: number[];
}

/** Says whether it counted. */
export function castVote(
  poll: Poll<unknown> | undefined,
  guestId: string,
  vote: { poll: string; option: number },
): boolean {
  if (poll?.id !== vote.poll || vote.option >= poll.options.length) return false;
  poll.votes[guestId] = vote.option;
  return true;
}

export function pollView<Option>({ votes, ...poll }: Poll<Option>): PollView<Option> {
  const cast = Object.values(votes);
  return { ...poll, counts: poll.options.map((_, index) => cast.filter((vote) => vote === index).length) };
}

/** Chance breaks a tie. Undefined if nobody voted. */
export function pollWinner<Option>(poll: Poll<Option>, random: Random): Option | undefined {
  const { counts } = pollView(poll);
  const most = Math.max(1, ...counts);
  return random.pick(poll.options.filter((_, index) => counts[index] === most));
}
