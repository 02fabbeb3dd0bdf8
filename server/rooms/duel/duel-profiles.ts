import { DEFAULT_LOOK } from "../../../shared/content/looks.ts";
import { DEFAULT_TEAM } from "../../../shared/duel/presets.ts";
import type { DuelPlayerProfile } from "../../../shared/duel/state.ts";
import type { JoinTicket } from "../common/ticket.ts";

const profileIn = ({
  name,
  look = DEFAULT_LOOK,
  team = DEFAULT_TEAM,
  rating,
  machine,
}: Pick<JoinTicket, keyof DuelPlayerProfile>): DuelPlayerProfile => ({ name, look, team, rating, machine });

/** Each guest's profile as it was last read. A ticket that was written while the database was slow has none. */
export class DuelProfiles {
  private readonly byGuest = new Map<string, DuelPlayerProfile>();

  /** The ticket's profile, which is remembered, or else the last one known. */
  resolve(ticket: JoinTicket): DuelPlayerProfile {
    if (ticket.team) this.byGuest.set(ticket.guestId, profileIn(ticket));
    return this.byGuest.get(ticket.guestId) ?? profileIn(ticket);
  }
}
