import type { FighterSetup } from "../battle/fighter.ts";
import { createFighterSetup } from "../battle/party-entry.ts";
import { MAX_PARTY_SIZE } from "../battle/state.ts";
import { getOwn } from "../content/get-own.ts";
import { HERO_MEMBER_ID } from "../content/wilds/types.ts";
import type { PartyMember, WildsProgress } from "./progress.ts";
import type { FightRewards, WildsActionResult, WildsState } from "./state.ts";

type Roster = Pick<WildsState, "content"> & { progress: Pick<WildsProgress, "members"> };

const membersOf = ({ content, progress }: Roster): PartyMember[] =>
  progress.members.filter(({ id }) => id === HERO_MEMBER_ID || getOwn(content.bestiary.species, id));

/** The hero and up to five companions, in order of entry. A species that comes back to a full party waits in reserve. */
export function wildsParty(wilds: Roster): PartyMember[] {
  let places = MAX_PARTY_SIZE - 1;
  return membersOf(wilds).filter(
    ({ id, inReserve }) => id === HERO_MEMBER_ID || (!inReserve && places-- > 0),
  );
}

export function reserveMembers(wilds: Roster): PartyMember[] {
  const party = wildsParty(wilds);
  return membersOf(wilds).filter((member) => !party.includes(member));
}

export const isMemberAlive = ({ health }: PartyMember): boolean => health > 0;

/** Sets who is in the party, and in what order. The hero always is. The others go to the reserve. */
export function arrangeParty(wilds: WildsState, ids: readonly string[]): WildsActionResult {
  if (wilds.fight) return { refusal: "in-battle" };
  const present = membersOf(wilds);
  const party = [...new Set(ids)].flatMap((id) => present.filter((member) => member.id === id));
  if (party.length !== ids.length || ids.length > MAX_PARTY_SIZE || !ids.includes(HERO_MEMBER_ID))
    return { refusal: "bad-party" };
  for (const member of present) member.inReserve = !party.includes(member);
  wilds.progress.members = [...party, ...wilds.progress.members.filter((member) => !party.includes(member))];
  return { events: [] };
}

/** A member as it would enter a battle. */
export function memberFighterSetup(
  { content, hero }: Pick<WildsState, "content" | "hero">,
  member: PartyMember,
): FighterSetup {
  const { bestiary } = content;
  const self =
    member.id === HERO_MEMBER_ID
      ? { species: hero.look.heroClass, nickname: hero.name, race: hero.look.race }
      : { species: member.id };
  const nature = getOwn(bestiary.natures, member.nature ?? "") && member.nature;
  const setup = createFighterSetup({ ...self, level: hero.lvl, nature }, bestiary);
  const { combatant } = setup;
  combatant.setXp(hero.xp);
  combatant.setHealth(
    Math.max(Number(isMemberAlive(member)), Math.round(member.health * combatant.maxHealth)),
  );
  return setup;
}

/** The first of the beaten whose species the player does not have yet joins, rested, with the nature that it had. */
export function recruitFrom(wilds: Roster, beaten: readonly FighterSetup[]): FightRewards["recruit"] {
  const { members } = wilds.progress;
  const newcomer = beaten.find(({ species }) => !members.some(({ id }) => id === species));
  if (!newcomer) return undefined;
  const inReserve = wildsParty(wilds).length === MAX_PARTY_SIZE;
  members.push({ id: newcomer.species, nature: newcomer.nature?.id, health: 1, inReserve });
  return { species: newcomer.species, inReserve };
}

/** Heals everyone, the fallen and the reserve too. Returns whether anyone needed it. */
export function healAllMembers({ progress }: Roster): boolean {
  const hurt = progress.members.filter(({ health }) => health < 1);
  for (const member of hurt) member.health = 1;
  return hurt.length > 0;
}
