import type { RaidEncounter } from "../../shared/content/bosses/types.ts";
import { bidiIsolate } from "../../shared/text/bidi.ts";
import { formatDuration } from "../../shared/text/duration.ts";
import { publicName } from "../names.ts";
import type { BossArt, PartySubject, Subject } from "./subject.ts";
import { PREVIEW_TEXTS, type Language } from "./texts.ts";

/** A preview's words, which its picture shows too. All of it is plain text. */
export interface Card {
  title: string;
  detail: string;
  names: string[];
  /** Without it, the picture has the default boss. */
  art?: BossArt;
}

export interface CardRequest {
  language: Language;
  /** The link gives a place, and not only a view. */
  invites: boolean;
  bossWithId: (id: string) => RaidEncounter | undefined;
}

const inSentence = (name: string): string => bidiIsolate(publicName(name));
const listed = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(", ");
const artOf = (encounter: RaidEncounter | undefined): BossArt | undefined =>
  encounter && { species: encounter.boss.species, look: encounter.look };

function partyCard(party: PartySubject, { language, invites, bossWithId }: CardRequest): Card {
  const t = PREVIEW_TEXTS[language];
  const { activity, host, members, podium } = party;
  const boss = bossWithId(party.boss);
  const [champion] = podium[0] ?? [];
  if (champion && !invites) {
    const names = podium.flatMap((step, place) => step.map((name) => `${place + 1}. ${inSentence(name)}`));
    return {
      title: t.champion(inSentence(champion)),
      detail: t.players(members.length),
      names,
      art: artOf(boss),
    };
  }
  const doing =
    activity === "raid" && boss
      ? listed(boss.names[language], t.difficulties[party.difficulty])
      : t.activities[activity];
  return {
    title: (invites ? t.joinParty : t.watchParty)(host && inSentence(host)),
    detail: listed(doing, members.length > 0 && t.players(members.length)),
    names: members.map(publicName),
    art: artOf(boss),
  };
}

/** Without a subject, it says only what the game is. */
export function cardOf(subject: Subject | undefined, request: CardRequest): Card {
  const { language, invites, bossWithId } = request;
  const t = PREVIEW_TEXTS[language];
  switch (subject?.kind) {
    case undefined:
      return { title: t.game, detail: t.tagline, names: [] };
    case "party":
      return partyCard(subject, request);
    case "raid": {
      const { boss, bossNames, difficulty, stage, yetiPercent, players } = subject;
      const health = stage === "fighting" && t.healthLeft(yetiPercent);
      return {
        title: invites ? t.joinRaid : t.watchRaid,
        detail: listed(bossNames[language], t.difficulties[difficulty], t.heroes(players.length), health),
        names: players.map(({ name }) => publicName(name)),
        art: artOf(bossWithId(boss)),
      };
    }
    case "duel": {
      const [first = "", second = ""] = subject.players.map(({ name }) => inSentence(name));
      return { title: t.versus(first, second), detail: listed(t.duel, t.formats[subject.format]), names: [] };
    }
    case "past-raid": {
      const { bossNames, heroes, difficulty, outcome, bossPercent, fightMs, art, depth } = subject;
      const ending = t.outcomes[outcome](bossPercent, formatDuration(fightMs / 1000));
      const title = listed(
        t.heroes(heroes.length),
        depth === undefined ? t.difficulties[difficulty] : t.activities.descent,
        ending,
      );
      return {
        title,
        detail: listed(bossNames[language], depth !== undefined && t.floor(depth + 1)),
        names: heroes.map(publicName),
        art,
      };
    }
    case "past-duel": {
      const names = subject.players.map(inSentence);
      const [first = "", second = ""] = subject.winner === 1 ? names.reverse() : names;
      const title = (subject.winner === undefined ? t.versus : t.beats)(first, second);
      return { title, detail: listed(t.duel, t.formats[subject.format]), names: [] };
    }
  }
}
