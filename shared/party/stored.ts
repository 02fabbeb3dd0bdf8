import { stepBreak } from "./breaks.ts";
import { forgetMember, leaveParty } from "./members.ts";
import { PARTY_TIMING } from "./options.ts";
import { createParty, type Member, type Party } from "./state.ts";

/** Goes up when an older server could no longer read what is stored. A new field needs only a default in `createParty`. */
export const PARTY_FORMAT = 1;

export type StoredMember = Omit<Member, "presence" | "watching">;

/** `shared` names nobody: it knows members only by id, so that each can be erased alone. */
export interface StoredParty {
  shared: Omit<Party, "members" | "screen" | "poll" | "featured" | "progress" | "predictions"> & {
    format: number;
  };
  screen: string | undefined;
  members: StoredMember[];
}

const UNSTORED = { poll: undefined, featured: undefined, progress: undefined, predictions: undefined };

/** For JSON, which leaves out what is undefined. */
export const storedParty = ({ members, screen, ...rest }: Party): StoredParty => ({
  shared: Object.assign(rest, UNSTORED, { format: PARTY_FORMAT }),
  screen,
  members: members.map((member) => Object.assign({}, member, { presence: undefined, watching: undefined })),
});

/** After a restart, everybody has the usual time to come back. */
export function wakeParty({ shared, screen, members }: StoredParty, breakMs: number, now: number): Party {
  const party: Party = {
    ...createParty(0),
    ...shared,
    screen,
    members: members.map((member) => ({ ...member, presence: { connectedAt: now, presentAt: now } })),
  };
  const named = [party.owner, ...members.flatMap(({ wins }) => Object.keys(wins).map(Number))];
  for (const id of new Set(named))
    if (id !== undefined && !members.some((member) => member.id === id)) forgetMember(party, id);

  const isLongBreak = breakMs >= PARTY_TIMING.breakMs;
  for (const match of party.tournament?.matches ?? []) {
    delete match.calledAt;
    if (isLongBreak) delete match.room;
    else if (match.room) match.room.openedAt = now;
  }
  if (!isLongBreak) return party;
  party.rooms = {};
  for (const member of party.members)
    leaveParty(member, Math.min(member.attends ? now : member.seenAt, now - breakMs));
  stepBreak(party, now);
  return party;
}
