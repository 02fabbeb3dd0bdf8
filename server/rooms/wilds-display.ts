import { randomUUID } from "node:crypto";
import { viewOf } from "../../shared/battle/view.ts";
import type { Journey, ShownBattle, WildsRoomSchema } from "../../shared/protocol/wilds-schema.ts";
import { frostPercent } from "../../shared/weather/frost.ts";
import { answersWaiting, asksPlayer } from "../../shared/wilds/play-on.ts";
import type { Fight, Wilds } from "../../shared/wilds/state.ts";

/** A battle stays on show after its end, until the player moves on. */
export interface Showing {
  id: string;
  fight: Fight;
  ending?: ShownBattle["ending"];
}

export const showingOf = (fight: Fight): Showing => ({ id: randomUUID(), fight });

/** The one place where a valley reaches the synced state. The schema sends only what differs. */
export class WildsDisplay {
  private battleId: string | undefined;

  constructor(private readonly state: WildsRoomSchema) {}

  body({ body, chill }: Wilds): void {
    Object.assign(this.state.body, body);
    this.state.frost = frostPercent(chill);
  }

  journey({ hero, progress }: Wilds, rest: Pick<Journey, "world" | "gold" | "machine">): void {
    const { members, targets, herbs, called, epilogueDue } = progress;
    const journey: Journey = { ...rest, hero, progress: { members, targets, herbs, called, epilogueDue } };
    this.state.journey = JSON.stringify(journey);
  }

  battle(current: Showing | undefined): void {
    const { state } = this;
    // Turns that are being played again, search by search, were seen on an earlier visit.
    const showing = current && answersWaiting(current.fight) > 1 ? undefined : current;
    if (showing?.id !== this.battleId) state.log.clear();
    this.battleId = showing?.id;
    state.battle = showing ? JSON.stringify(shownOf(showing)) : "";
    // The engine's spoils are a plain battle's. Here a win's are the profile's, and wait for the database.
    const log = showing?.fight.state.log.filter(({ type }) => type !== "spoils") ?? [];
    for (const event of log.slice(state.log.length)) state.log.push(JSON.stringify(event));
  }
}

function shownOf({ id, fight, ending }: Showing): ShownBattle {
  const { record, cast, state, played } = fight;
  const { cause, encounter, target } = record;
  const turn = { step: played.choices, waitsForFoes: !asksPlayer(fight) && !ending, view: viewOf(state, 0) };
  return { id, cause, encounter, target, ...turn, cast, ending };
}
