import type { LiveMatch } from "../../../shared/protocol/live.ts";

/** A result stays up this long before the screen moves on. */
export const RESULT_SHOWN_MS = 15_000;

const isBeingFought = (match: LiveMatch) => match.kind === "duel" || match.stage === "fighting";
const isWaitingToStart = (match: LiveMatch) =>
  match.kind === "raid" && match.stage === "sleeping" && !match.depth;

/** The best fight, unless that is another raid against the boss just shown and some other boss is being fought. */
function bestFight(matches: readonly LiveMatch[], lastBoss: string | undefined): LiveMatch | undefined {
  const fights = matches.filter(isBeingFought);
  const [best] = fights;
  if (best?.kind !== "raid") return best;
  return fights.find((match) => match.kind === "raid" && match.boss !== lastBoss) ?? best;
}

/** Picks the public match that a TV shows. It never leaves a fight before its end. */
export class MatchSelector {
  private code: string | undefined;
  private holdUntil = 0;
  private lastBoss: string | undefined;
  private skipped: { code: string | undefined; until: number } | undefined;

  /** The code to show. `listed` has the best matches first, and drops a duel before its last turn has been played back. */
  choose(listed: readonly LiveMatch[], now: number, isStillPlaying = false): string | undefined {
    const { skipped } = this;
    const matches = listed.filter(({ code }) => code !== skipped?.code || now >= skipped.until);
    const current = matches.find(({ code }) => code === this.code);
    if (current?.kind === "raid" && isBeingFought(current)) this.lastBoss = current.boss;
    if (isStillPlaying || (current && isBeingFought(current))) this.holdUntil = now + RESULT_SHOWN_MS;
    if (now < this.holdUntil) return this.code;

    const next =
      bestFight(matches, this.lastBoss) ??
      (current && isWaitingToStart(current) ? current : (matches.find(isWaitingToStart) ?? current));
    if (next && isBeingFought(next)) this.holdUntil = now + RESULT_SHOWN_MS;
    return (this.code = next?.code);
  }

  /** The room has refused the TV, or has closed: skip it for a while. */
  skipCurrent(now: number): void {
    this.skipped = { code: this.code, until: now + RESULT_SHOWN_MS };
    this.code = undefined;
    this.holdUntil = 0;
  }
}
