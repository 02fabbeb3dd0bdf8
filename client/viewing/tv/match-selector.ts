import type { LiveMatch } from "../../../shared/protocol/live.ts";

/** A result stays up this long before the screen moves on. */
export const RESULT_SHOWN_MS = 15_000;

const isBeingFought = (match: LiveMatch) => match.kind === "duel" || match.stage === "fighting";
const isWaitingToStart = (match: LiveMatch) => match.kind === "raid" && match.stage === "sleeping";

/** Which public match a big screen shows. It never leaves a fight before its end. Time comes in as an argument. */
export class MatchSelector {
  private code: string | undefined;
  private keptUntil = 0;
  private shunned: { code: string | undefined; until: number } | undefined;

  /** The code to show, given the live list, which has the most watchable first. A duel leaves it before its last turn has played. */
  choose(listed: readonly LiveMatch[], now: number, isStillPlaying = false): string | undefined {
    const { shunned } = this;
    const matches = listed.filter(({ code }) => code !== shunned?.code || now >= shunned.until);
    const current = matches.find(({ code }) => code === this.code);
    if (isStillPlaying || (current && isBeingFought(current))) this.keptUntil = now + RESULT_SHOWN_MS;
    if (now < this.keptUntil) return this.code;

    const next =
      matches.find(isBeingFought) ??
      (current && isWaitingToStart(current) ? current : (matches.find(isWaitingToStart) ?? current));
    if (next && isBeingFought(next)) this.keptUntil = now + RESULT_SHOWN_MS;
    return (this.code = next?.code);
  }

  /** The room would not have this screen, or has closed: it is passed over for a while. */
  drop(now: number): void {
    this.shunned = { code: this.code, until: now + RESULT_SHOWN_MS };
    this.code = undefined;
    this.keptUntil = 0;
  }
}
