import { createEntrant } from "../battle/entrant.ts";
import type { Entrant } from "../battle/fighter.ts";
import { MAX_PARTY } from "../battle/state.ts";
import { own } from "../content/own.ts";
import { HERO_MEMBER } from "../content/wilds/types.ts";
import type { Member, WildsProgress } from "./progress.ts";
import type { Answer, Rewards, Wilds } from "./state.ts";

type Roster = Pick<Wilds, "content"> & { progress: Pick<WildsProgress, "members"> };

const membersOf = ({ content, progress }: Roster): Member[] =>
  progress.members.filter(({ id }) => id === HERO_MEMBER || own(content.bestiary.species, id));

/** The hero and up to five companions, in order of entry. A species that comes back to a full party waits in reserve. */
export function partyOf(wilds: Roster): Member[] {
  let places = MAX_PARTY - 1;
  return membersOf(wilds).filter(({ id, inReserve }) => id === HERO_MEMBER || (!inReserve && places-- > 0));
}

export function reserveOf(wilds: Roster): Member[] {
  const party = partyOf(wilds);
  return membersOf(wilds).filter((member) => !party.includes(member));
}

export const isStanding = ({ health }: Member): boolean => health > 0;

/** Sets who is in the party, and in what order. The hero always is. The others go to the reserve. */
export function arrangeParty(wilds: Wilds, ids: readonly string[]): Answer {
  if (wilds.fight) return { refusal: "in-battle" };
  const present = membersOf(wilds);
  const party = [...new Set(ids)].flatMap((id) => present.filter((member) => member.id === id));
  if (party.length !== ids.length || ids.length > MAX_PARTY || !ids.includes(HERO_MEMBER))
    return { refusal: "bad-party" };
  for (const member of present) member.inReserve = !party.includes(member);
  wilds.progress.members = [...party, ...wilds.progress.members.filter((member) => !party.includes(member))];
  return { events: [] };
}

/** A member as it would enter a battle. */
export function entrantOf({ content, hero }: Pick<Wilds, "content" | "hero">, member: Member): Entrant {
  const { bestiary } = content;
  const self =
    member.id === HERO_MEMBER
      ? { species: hero.look.heroClass, nickname: hero.name, race: hero.look.race }
      : { species: member.id };
  const nature = own(bestiary.natures, member.nature ?? "") && member.nature;
  const entrant = createEntrant({ ...self, level: hero.lvl, nature }, bestiary);
  const { combatant } = entrant;
  combatant.setXp(hero.xp);
  combatant.setHealth(Math.max(Number(isStanding(member)), Math.round(member.health * combatant.maxHealth)));
  return entrant;
}

/** The first of the beaten whose species the player does not have yet joins, rested, with the nature that it had. */
export function recruitFrom(wilds: Roster, beaten: readonly Entrant[]): Rewards["recruit"] {
  const { members } = wilds.progress;
  const newcomer = beaten.find(({ species }) => !members.some(({ id }) => id === species));
  if (!newcomer) return undefined;
  const inReserve = partyOf(wilds).length === MAX_PARTY;
  members.push({ id: newcomer.species, nature: newcomer.nature?.id, health: 1, inReserve });
  return { species: newcomer.species, inReserve };
}

/** Heals everyone, the fallen and the reserve too. Says whether anyone needed it. */
export function rest({ progress }: Roster): boolean {
  const hurt = progress.members.filter(({ health }) => health < 1);
  for (const member of hurt) member.health = 1;
  return hurt.length > 0;
}
