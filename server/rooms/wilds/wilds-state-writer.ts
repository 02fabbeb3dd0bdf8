import { randomUUID } from "node:crypto";
import { battleViewFor } from "../../../shared/battle/view.ts";
import type {
  WildsBattleSnapshot,
  WildsPlayerState,
  WildsRoomSchema,
} from "../../../shared/protocol/wilds-schema.ts";
import { frostPercent } from "../../../shared/weather/frost.ts";
import { isWaitingForPlayer, pendingAnswerCount } from "../../../shared/wilds/advance-fight.ts";
import type { WildsFight, WildsState } from "../../../shared/wilds/state.ts";

/** A battle stays on show after its end, until the player moves on. */
export interface BattleOnScreen {
  id: string;
  fight: WildsFight;
  ending?: WildsBattleSnapshot["ending"];
}

export const newBattleOnScreen = (fight: WildsFight): BattleOnScreen => ({ id: randomUUID(), fight });

/** The one place where a valley reaches the synced state. The schema sends only what differs. */
export class WildsStateWriter {
  private battleId: string | undefined;

  constructor(private readonly state: WildsRoomSchema) {}

  writeBody({ body, chill }: WildsState): void {
    Object.assign(this.state.body, body);
    this.state.frost = frostPercent(chill);
  }

  writePlayer(
    { hero, progress }: WildsState,
    rest: Pick<WildsPlayerState, "world" | "gold" | "machine">,
  ): void {
    const { members, targets, herbs, called, epilogueDue } = progress;
    const journey: WildsPlayerState = {
      ...rest,
      hero,
      progress: { members, targets, herbs, called, epilogueDue },
    };
    this.state.journey = JSON.stringify(journey);
  }

  writeBattle(current: BattleOnScreen | undefined): void {
    const { state } = this;
    // Turns that are being played again, search by search, were seen on an earlier visit.
    const shown = current && pendingAnswerCount(current.fight) > 1 ? undefined : current;
    if (shown?.id !== this.battleId) state.log.clear();
    this.battleId = shown?.id;
    state.battle = shown ? JSON.stringify(toShownBattle(shown)) : "";
    // The engine's spoils are a plain battle's. Here a win's are the profile's, and wait for the database.
    const log = shown?.fight.state.log.filter(({ type }) => type !== "spoils") ?? [];
    for (const event of log.slice(state.log.length)) state.log.push(JSON.stringify(event));
  }
}

function toShownBattle({ id, fight, ending }: BattleOnScreen): WildsBattleSnapshot {
  const { record, cast, state, played } = fight;
  const { cause, encounter, target } = record;
  const turn = {
    step: played.choices,
    waitsForFoes: !isWaitingForPlayer(fight) && !ending,
    view: battleViewFor(state, 0),
  };
  return { id, cause, encounter, target, ...turn, cast, ending };
}
