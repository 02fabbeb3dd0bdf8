import { MAX_NAME_LENGTH } from "../../../shared/protocol/player-name.ts";
import type { SeatedPlayer } from "./seats.ts";

const INVISIBLE = /[\p{Z}\p{C}\p{Default_Ignorable_Code_Point}\u2800\ufffc]/gu;

/** Equal for two names that a reader would not tell apart. Upper case comes first, so that ß meets SS. */
const comparisonKey = (name: string): string =>
  name.normalize("NFKD").replace(INVISIBLE, "").toUpperCase().toLowerCase().normalize("NFKC");

/** `wanted`, with the lowest number after it that sets it apart, if it needs one. */
export function distinctName(wanted: string, others: readonly string[]): string {
  const taken = new Set(others.map(comparisonKey));
  let name = wanted;
  for (let number = 2; taken.has(comparisonKey(name)); number++) {
    const suffix = ` ${number}`;
    const stem = Array.from(wanted).slice(0, MAX_NAME_LENGTH - suffix.length);
    name = stem.join("").trimEnd() + suffix;
  }
  return name;
}

/** Gives each player a name that nobody else in the room has. It changes only when they rename themselves. */
export class DisplayNames {
  private readonly shown = new WeakMap<SeatedPlayer, string>();
  /** By guest id, for everyone who has sat here: the name that the shown one was made from. */
  private readonly own = new Map<string, string>();

  get ownNames(): ReadonlyMap<string, string> {
    return this.own;
  }

  of(player: SeatedPlayer): string {
    return this.shown.get(player) ?? player.ticket.name;
  }

  assign(player: SeatedPlayer, seated: readonly SeatedPlayer[], reserved: readonly string[]): string {
    const { name } = player.ticket;
    if (!this.shown.has(player) || name !== this.own.get(player.guestId)) {
      const taken = seated.flatMap((other) => (other === player ? [] : (this.shown.get(other) ?? [])));
      this.shown.set(player, distinctName(name, [...taken, ...reserved]));
      this.own.set(player.guestId, name);
    }
    return this.of(player);
  }
}
