import type { Plan } from "../battle/ai/search.ts";
import { legalChoices } from "../battle/choices.ts";
import type { ChoiceRefusal } from "../battle/engine.ts";
import { MAX_LEVEL } from "../combat/progress.ts";
import { own } from "../content/own.ts";
import { WILDS } from "../content/wilds/rules.ts";
import type { Encounter } from "../content/wilds/types.ts";
import { distance } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { settleBody } from "../raid/hero-body.ts";
import { castOf, openBattle } from "./encounter.ts";
import { finishFight } from "./ending.ts";
import { entrantOf, isStanding, partyOf } from "./party.ts";
import { asksPlayer, playOn } from "./play-on.ts";
import type { BattleRecord, Member } from "./progress.ts";
import type { Answer, Fight, Moment, Wilds, WildsEvent } from "./state.ts";
import { hasFoes, spotterOf, standingOf } from "./targets.ts";

type Challenge = Pick<BattleRecord, "cause" | "encounter" | "target"> & { members: Member[]; level?: number };

/** The battle before any choice. The encounter must have foes, and one of the members must be standing. */
function openFight({ content }: Wilds, record: BattleRecord, members: Member[]): Fight {
  const { hero, seed, sky } = record;
  const encounter = content.encounters[record.encounter] as Encounter;
  const party = members.map((member) => entrantOf({ content, hero }, member));
  const random = new Random(seed);
  const state = openBattle(content, encounter, party, random, sky);
  const cast = castOf(state, hero.look);
  return {
    record,
    encounter,
    members,
    random,
    state,
    cast,
    played: { choices: 0, plans: 0 },
    search: undefined,
  };
}

/** From its first turn, whatever the record held. */
function beginFight(wilds: Wilds, record: BattleRecord, members: Member[]): Fight {
  record.choices = [];
  delete record.plans;
  wilds.fight = openFight(wilds, record, members);
  playOn(wilds.content, wilds.fight);
  return wilds.fight;
}

function startFight(wilds: Wilds, { members, level, ...challenge }: Challenge, moment: Moment): WildsEvent {
  const { climate, season, hour, weather } = moment.sky;
  const record = {
    ...challenge,
    members: members.map(({ id }) => id),
    hero: { ...wilds.hero, lvl: level ?? wilds.hero.lvl },
    sky: { climate, season, hour, weather },
    seed: wilds.random.seed(),
    choices: [],
  };
  const { encounter } = beginFight(wilds, record, members);
  if (challenge.cause !== "trial") wilds.progress.battle = record;
  settleBody(wilds.body);
  const lead = (members.find(isStanding) as Member).id;
  return { type: "battle_started", ...challenge, lead, dialogue: encounter.dialogue.intro };
}

/** Takes up the battle that was left. If the content has changed under it, it starts over, or is dropped if it cannot. */
export function resumeFight(wilds: Wilds): void {
  const record = wilds.progress.battle;
  if (!record) return;
  const party = partyOf(wilds);
  const members = record.members.flatMap((id) => party.filter((member) => member.id === id));
  if (!hasFoes(wilds, record.encounter) || !members.some(isStanding)) {
    delete wilds.progress.battle;
    return;
  }
  const fight = (wilds.fight = openFight(wilds, record, members));
  if (!playOn(wilds.content, fight) || fight.state.outcome) beginFight(wilds, record, members);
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
  const challenge = { cause: "thrown", encounter: target.encounter, target: targetId, members } as const;
  return { events: [startFight(wilds, challenge, moment)] };
}

/** Starts a battle if a target sees the player. The first able member leads. */
export function challengeIfSpotted(wilds: Wilds, moment: Moment): WildsEvent[] {
  const spotter = spotterOf(wilds, moment.now);
  if (!spotter) return [];
  const [target, { encounter }] = spotter;
  const members = partyOf(wilds);
  if (!members.some(isStanding)) return [];
  return [startFight(wilds, { cause: "spotted", encounter, target, members }, moment)];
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
    events: [
      startFight(
        wilds,
        { cause: "trial", encounter: encounterId, target: undefined, members, level },
        moment,
      ),
    ],
  };
}

/** After the record has grown. */
function carryOn(wilds: Wilds, fight: Fight, moment: Moment): WildsEvent[] {
  const { record, members, state } = fight;
  if (!playOn(wilds.content, fight)) beginFight(wilds, record, members);
  else if (state.outcome) return [finishFight(wilds, fight, state.outcome, moment)];
  return [];
}

/** Takes the player's choices as they were sent. They are played at once, or as soon as the foes have their plan. */
export function chooseInFight(
  wilds: Wilds,
  asked: unknown,
  moment: Moment,
): { events: WildsEvent[] } | { refusal: ChoiceRefusal } {
  const { fight } = wilds;
  if (!fight) return { refusal: "battle-over" };
  if (!asksPlayer(fight)) return { refusal: "not-asked" };
  const choices = legalChoices(fight.state, 0, asked);
  if (!choices) return { refusal: "illegal-choice" };
  fight.record.choices.push(choices);
  return { events: carryOn(wilds, fight, moment) };
}

/** The foes' answer to the fight's search. */
export function takePlan(wilds: Wilds, plan: Plan, moment: Moment): WildsEvent[] {
  const { fight } = wilds;
  if (!fight?.search) return [];
  if (!legalChoices(fight.state, 1, plan.choices)) throw new Error("A foe's plan was refused");
  fight.search = undefined;
  fight.record.plans?.push(plan);
  return carryOn(wilds, fight, moment);
}

/** A trial is the only battle that can be walked away from. Says whether there was one. */
export function endTrial(wilds: Wilds): boolean {
  if (wilds.fight?.record.cause !== "trial") return false;
  wilds.fight = undefined;
  return true;
}
