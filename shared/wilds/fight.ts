import type { AiPlan } from "../battle/ai/search.ts";
import { validateChoices } from "../battle/choices.ts";
import type { ChoiceRefusal } from "../battle/engine.ts";
import { MAX_LEVEL } from "../combat/levels.ts";
import { getOwn } from "../content/get-own.ts";
import { WILDS_RULES } from "../content/wilds/rules.ts";
import type { Encounter } from "../content/wilds/types.ts";
import { distance } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { cancelSwingAndDash } from "../raid/hero-movement.ts";
import { advanceFight, isWaitingForPlayer } from "./advance-fight.ts";
import { createEncounterBattle, encounterLineup } from "./encounter.ts";
import { finishFight } from "./finish-fight.ts";
import { isMemberAlive, memberFighterSetup, wildsParty } from "./party.ts";
import type { BattleRecord, PartyMember } from "./progress.ts";
import type { TimeAndSky, WildsActionResult, WildsEvent, WildsFight, WildsState } from "./state.ts";
import { hasFoes, targetSeeingPlayer, targetStatus } from "./targets.ts";

type Challenge = Pick<BattleRecord, "cause" | "encounter" | "target"> & {
  members: PartyMember[];
  level?: number;
};

/** The battle before any choice. The encounter must have foes, and one of the members must be standing. */
function openFight({ content }: WildsState, record: BattleRecord, members: PartyMember[]): WildsFight {
  const { hero, seed, sky } = record;
  const encounter = content.encounters[record.encounter] as Encounter;
  const party = members.map((member) => memberFighterSetup({ content, hero }, member));
  const random = new Random(seed);
  const state = createEncounterBattle(content, encounter, party, random, sky);
  const cast = encounterLineup(state, hero.look);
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
function beginFight(wilds: WildsState, record: BattleRecord, members: PartyMember[]): WildsFight {
  record.choices = [];
  delete record.plans;
  wilds.fight = openFight(wilds, record, members);
  advanceFight(wilds.content, wilds.fight);
  return wilds.fight;
}

function startFight(
  wilds: WildsState,
  { members, level, ...challenge }: Challenge,
  moment: TimeAndSky,
): WildsEvent {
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
  cancelSwingAndDash(wilds.body);
  const lead = (members.find(isMemberAlive) as PartyMember).id;
  return { type: "battle_started", ...challenge, lead, dialogue: encounter.dialogue.intro };
}

/** Resumes the saved battle. If the content has changed under it, it starts over, or is dropped if it cannot. */
export function resumeFight(wilds: WildsState): void {
  const record = wilds.progress.battle;
  if (!record) return;
  const party = wildsParty(wilds);
  const members = record.members.flatMap((id) => party.filter((member) => member.id === id));
  if (!hasFoes(wilds, record.encounter) || !members.some(isMemberAlive)) {
    delete wilds.progress.battle;
    return;
  }
  const fight = (wilds.fight = openFight(wilds, record, members));
  if (!advanceFight(wilds.content, fight) || fight.state.outcome) beginFight(wilds, record, members);
}

/** The member that is thrown leads, for this battle only. */
export function startFightByThrow(
  wilds: WildsState,
  memberId: string,
  targetId: string,
  moment: TimeAndSky,
): WildsActionResult {
  if (wilds.fight) return { refusal: "in-battle" };
  const target = getOwn(wilds.content.targets, targetId);
  if (!target) return { refusal: "no-such-target" };
  const { state } = targetStatus(wilds, targetId, target, moment.now);
  if (state !== "waiting") return { refusal: state === "locked" ? "target-locked" : "target-away" };
  if (distance(wilds.body, target) > WILDS_RULES.throwRange) return { refusal: "out-of-range" };
  const party = wildsParty(wilds);
  const lead = party.find(({ id }) => id === memberId);
  if (!lead) return { refusal: "no-such-member" };
  if (!isMemberAlive(lead)) return { refusal: "member-down" };
  if (!hasFoes(wilds, target.encounter)) return { refusal: "nobody-to-fight" };
  const members = [lead, ...party.filter((member) => member !== lead)];
  const challenge = { cause: "thrown", encounter: target.encounter, target: targetId, members } as const;
  return { events: [startFight(wilds, challenge, moment)] };
}

/** Starts a battle if a target sees the player. The first able member leads. */
export function challengeIfSpotted(wilds: WildsState, moment: TimeAndSky): WildsEvent[] {
  const spotter = targetSeeingPlayer(wilds, moment.now);
  if (!spotter) return [];
  const [target, { encounter }] = spotter;
  const members = wildsParty(wilds);
  if (!members.some(isMemberAlive)) return [];
  return [startFight(wilds, { cause: "spotted", encounter, target, members }, moment)];
}

/** An author's trial, with a rested copy of the party, at any level. It gives nothing and costs nothing. */
export function startTrialFight(
  wilds: WildsState,
  encounterId: string,
  moment: TimeAndSky,
  level = wilds.hero.lvl,
): WildsActionResult {
  if (wilds.fight) return { refusal: "in-battle" };
  if (!getOwn(wilds.content.encounters, encounterId)) return { refusal: "no-such-encounter" };
  if (!hasFoes(wilds, encounterId)) return { refusal: "nobody-to-fight" };
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) return { refusal: "bad-level" };
  const members = wildsParty(wilds).map((member) => ({ ...member, health: 1 }));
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
function continueFight(wilds: WildsState, fight: WildsFight, moment: TimeAndSky): WildsEvent[] {
  const { record, members, state } = fight;
  if (!advanceFight(wilds.content, fight)) beginFight(wilds, record, members);
  else if (state.outcome) return [finishFight(wilds, fight, state.outcome, moment)];
  return [];
}

/** Takes the player's choices as they were sent. They are played at once, or as soon as the foes have their plan. */
export function chooseInFight(
  wilds: WildsState,
  asked: unknown,
  moment: TimeAndSky,
): { events: WildsEvent[] } | { refusal: ChoiceRefusal } {
  const { fight } = wilds;
  if (!fight) return { refusal: "battle-over" };
  if (!isWaitingForPlayer(fight)) return { refusal: "not-asked" };
  const choices = validateChoices(fight.state, 0, asked);
  if (!choices) return { refusal: "illegal-choice" };
  fight.record.choices.push(choices);
  return { events: continueFight(wilds, fight, moment) };
}

/** The foes' answer to the fight's search. */
export function applyFoePlan(wilds: WildsState, plan: AiPlan, moment: TimeAndSky): WildsEvent[] {
  const { fight } = wilds;
  if (!fight?.search) return [];
  if (!validateChoices(fight.state, 1, plan.choices)) throw new Error("A foe's plan was refused");
  fight.search = undefined;
  fight.record.plans?.push(plan);
  return continueFight(wilds, fight, moment);
}

/** A trial is the only battle that can be walked away from. Returns whether there was one. */
export function endTrialFight(wilds: WildsState): boolean {
  if (wilds.fight?.record.cause !== "trial") return false;
  wilds.fight = undefined;
  return true;
}
