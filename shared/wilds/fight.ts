import { choose, type ChoiceRefusal } from "../battle/engine.ts";
import { MAX_LEVEL } from "../combat/progress.ts";
import { own } from "../content/own.ts";
import { WILDS } from "../content/wilds/rules.ts";
import type { Encounter } from "../content/wilds/types.ts";
import { distance } from "../math/geometry.ts";
import { settleBody } from "../raid/hero-body.ts";
import { answerForFoes, openBattle } from "./encounter.ts";
import { finishFight } from "./ending.ts";
import { entrantOf, isStanding, partyOf } from "./party.ts";
import type { Member } from "./progress.ts";
import type { Answer, Moment, Wilds, WildsEvent } from "./state.ts";
import { hasFoes, spotterOf, standingOf } from "./targets.ts";

interface Challenge {
  cause: "thrown" | "spotted" | "trial";
  encounterId: string;
  target: string | undefined;
  members: Member[];
  level?: number;
}

/** The encounter must have foes, and one of the members must be standing. */
function startFight(wilds: Wilds, challenge: Challenge, { sky }: Moment): WildsEvent {
  const { content, hero, random } = wilds;
  const { cause, encounterId, target, members, level = hero.lvl } = challenge;
  const encounter = content.encounters[encounterId] as Encounter;
  const party = members.map((member) => entrantOf({ content, hero: { ...hero, lvl: level } }, member));
  const { climate, season, hour, weather } = sky;
  const state = openBattle(content, encounter, party, random, { climate, season, hour, weather });
  wilds.fight = { encounterId, encounter, target, members, state };
  settleBody(wilds.body);
  const lead = (members.find(isStanding) as Member).id;
  return {
    type: "battle_started",
    cause,
    encounter: encounterId,
    target,
    lead,
    dialogue: encounter.dialogue.intro,
  };
}

/** The member that is thrown leads, for this battle only. */
export function throwLead(wilds: Wilds, memberId: string, targetId: string, moment: Moment): Answer {
  if (wilds.fight) return { refusal: "in-battle" };
  const target = own(wilds.content.targets, targetId);
  if (!target) return { refusal: "no-such-target" };
  const { state } = standingOf(wilds, targetId, target, moment.now);
  if (state !== "waiting") return { refusal: state === "locked" ? "target-locked" : "target-away" };
  if (distance(wilds.body, target) > WILDS.throwRange) return { refusal: "out-of-range" };
  const party = partyOf(wilds);
  const lead = party.find(({ id }) => id === memberId);
  if (!lead) return { refusal: "no-such-member" };
  if (!isStanding(lead)) return { refusal: "member-down" };
  if (!hasFoes(wilds, target.encounter)) return { refusal: "nobody-to-fight" };
  const members = [lead, ...party.filter((member) => member !== lead)];
  const challenge = { cause: "thrown", encounterId: target.encounter, target: targetId, members } as const;
  return { events: [startFight(wilds, challenge, moment)] };
}

/** Starts a battle if a target sees the player. The first able member leads. */
export function challengeIfSpotted(wilds: Wilds, moment: Moment): WildsEvent[] {
  const spotter = spotterOf(wilds, moment.now);
  if (!spotter) return [];
  const [target, { encounter }] = spotter;
  const members = partyOf(wilds);
  if (!members.some(isStanding)) return [];
  return [startFight(wilds, { cause: "spotted", encounterId: encounter, target, members }, moment)];
}

/** An author's trial, with a rested copy of the party, at any level. It gives nothing and costs nothing. */
export function startTrial(
  wilds: Wilds,
  encounterId: string,
  moment: Moment,
  level = wilds.hero.lvl,
): Answer {
  if (wilds.fight) return { refusal: "in-battle" };
  if (!own(wilds.content.encounters, encounterId)) return { refusal: "no-such-encounter" };
  if (!hasFoes(wilds, encounterId)) return { refusal: "nobody-to-fight" };
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) return { refusal: "bad-level" };
  const members = partyOf(wilds).map((member) => ({ ...member, health: 1 }));
  return {
    events: [startFight(wilds, { cause: "trial", encounterId, target: undefined, members, level }, moment)],
  };
}

/** Takes the player's choices as they were sent, and plays on until the player is asked again. The battle's log grows. */
export function chooseInFight(
  wilds: Wilds,
  choices: unknown,
  moment: Moment,
): { events: WildsEvent[] } | { refusal: ChoiceRefusal } {
  const { fight, content, random } = wilds;
  if (!fight) return { refusal: "battle-over" };
  const answer = choose(fight.state, 0, choices);
  if ("refusal" in answer) return answer;
  answerForFoes(content, fight.encounter, fight.state, random);
  const { outcome } = fight.state;
  return { events: outcome ? [finishFight(wilds, fight, outcome, moment)] : [] };
}

/** For a player who has gone for good in mid-battle. It is a flight where that is allowed, and otherwise a defeat. */
export function abandonFight(wilds: Wilds, moment: Moment): WildsEvent[] {
  const { fight } = wilds;
  return fight ? [finishFight(wilds, fight, fight.encounter.canFlee ? "FLED" : "PLAYER_LOST", moment)] : [];
}
