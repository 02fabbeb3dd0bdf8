import type { LiveMatch } from "../../../shared/protocol/live.ts";

/** A result stays up this long before the screen moves on. */
export const LINGER_MS = 15_000;

const isBeingFought = (match: LiveMatch) => match.kind === "duel" || match.stage === "fighting";
const isGathering = (match: LiveMatch) => match.kind === "raid" && match.stage === "sleeping";

/** Which public match a big screen shows. It never leaves a fight before its end. Time comes in as an argument. */
export class Programme {
  private code: string | undefined;
  private keptUntil = 0;
  private shunned: { code: string | undefined; until: number } | undefined;

  /** The code to show, given the live list, which has the most watchable first. A duel leaves it before its last turn has played. */
  choose(listed: readonly LiveMatch[], now: number, isStillPlaying = false): string | undefined {
    const { shunned } = this;
    const matches = listed.filter(({ code }) => code !== shunned?.code || now >= shunned.until);
    const current = matches.find(({ code }) => code === this.code);
    if (isStillPlaying || (current && isBeingFought(current))) this.keptUntil = now + LINGER_MS;
    if (now < this.keptUntil) return this.code;

    const next =
      matches.find(isBeingFought) ??
      (current && isGathering(current) ? current : (matches.find(isGathering) ?? current));
    if (next && isBeingFought(next)) this.keptUntil = now + LINGER_MS;
    return (this.code = next?.code);
  }

  /** The room would not have this screen, or has closed: it is passed over for a while. */
  drop(now: number): void {
    this.shunned = { code: this.code, until: now + LINGER_MS };
    this.code = undefined;
    this.keptUntil = 0;
  }
}
