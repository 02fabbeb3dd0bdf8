import type { Cheer } from "../../../shared/protocol/live.ts";
import type { ServerMessages } from "../../../shared/protocol/messages.ts";

/** What spectators add to a room. None of it reaches the game. */
export class Audience {
  private cheers: ServerMessages["cheers"] | undefined;
  /** The session ids of the big screens that are playing the music. */
  private readonly loudspeakers = new Set<string>();

  get playsMusic(): boolean {
    return this.loudspeakers.size > 0;
  }

  setMusic(sessionId: string, playing: boolean): void {
    if (playing) this.loudspeakers.add(sessionId);
    else this.loudspeakers.delete(sessionId);
  }

  cheer(cheer: Cheer): void {
    this.cheers = { ...this.cheers, [cheer]: (this.cheers?.[cheer] ?? 0) + 1 };
  }

  /** The cheers since the last call, if there were any. */
  takeCheers(): ServerMessages["cheers"] | undefined {
    const { cheers } = this;
    this.cheers = undefined;
    return cheers;
  }
}
