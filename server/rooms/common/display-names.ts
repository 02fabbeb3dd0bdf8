import { distinctName } from "../../../shared/protocol/player-name.ts";
import type { SeatedPlayer } from "./seats.ts";

/** Gives each player a name that nobody else in the room has. It changes only when they are renamed. */
export class DisplayNames {
  private readonly shown = new WeakMap<SeatedPlayer, { wanted: string; name: string }>();
  /** By guest id, for everyone who has sat here: their profile's name. */
  private readonly own = new Map<string, string>();

  /** `wantedBy` gives the name that a player would have if it were not taken. */
  constructor(private readonly wantedBy: (player: SeatedPlayer) => string) {}

  get ownNames(): ReadonlyMap<string, string> {
    return this.own;
  }

  of(player: SeatedPlayer): string {
    return this.shown.get(player)?.name ?? this.wantedBy(player);
  }

  isOutdated(player: SeatedPlayer): boolean {
    return this.shown.get(player)?.wanted !== this.wantedBy(player);
  }

  assign(player: SeatedPlayer, seated: readonly SeatedPlayer[], reserved: readonly string[]): string {
    this.own.set(player.guestId, player.ticket.name);
    if (this.isOutdated(player)) {
      const wanted = this.wantedBy(player);
      const taken = seated.flatMap((other) => (other === player ? [] : (this.shown.get(other)?.name ?? [])));
      this.shown.set(player, { wanted, name: distinctName(wanted, [...taken, ...reserved]) });
    }
    return this.of(player);
  }
}
