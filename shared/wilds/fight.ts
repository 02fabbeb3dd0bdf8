import { choose, type ChoiceRefusal } from "../battle/engine.ts";
import { MAX_LEVEL } from "../combat/progress.ts";
import { own } from "../content/own.ts";
import { WILDS } from "../content/wilds/rules.ts";
import type { Encounter } from "../content/wilds/types.ts";
import { distance } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { settleBody } from "../raid/hero-body.ts";
import { answerForFoes, castOf, openBattle } from "./encounter.ts";
import { finishFight } from "./ending.ts";
import { entrantOf, isStanding, partyOf } from "./party.ts";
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
  return { record, encounter, members, random, state, cast: castOf(state, hero.look) };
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
  wilds.fight = openFight(wilds, record, members);
  if (challenge.cause !== "trial") wilds.progress.battle = record;
  settleBody(wilds.body);
  const lead = (members.find(isStanding) as Member).id;
  return { type: "battle_started", ...challenge, lead, dialogue: wilds.fight.encounter.dialogue.intro };
}

function play({ content }: Wilds, { encounter, state, random }: Fight, choices: unknown) {
  const answer = choose(state, 0, choices);
  if (!("refusal" in answer)) answerForFoes(content, encounter, state, random);
  return answer;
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
  const fight = openFight(wilds, record, members);
  const fits = record.choices.every(
    (choices) => "choices" in play(wilds, fight, choices) && !fight.state.outcome,
  );
  if (!fits) record.choices = [];
  wilds.fight = fits ? fight : openFight(wilds, record, members);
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

/** Takes the player's choices as they were sent, and plays on until the player is asked again. The battle's log grows. */
export function chooseInFight(
  wilds: Wilds,
  choices: unknown,
  moment: Moment,
): { events: WildsEvent[] } | { refusal: ChoiceRefusal } {
  const { fight } = wilds;
  if (!fight) return { refusal: "battle-over" };
  const answer = play(wilds, fight, choices);
  if ("refusal" in answer) return answer;
  fight.record.choices.push(answer.choices);
  const { outcome } = fight.state;
  return { events: outcome ? [finishFight(wilds, fight, outcome, moment)] : [] };
}

/** A trial is the only battle that can be walked away from. Says whether there was one. */
export function endTrial(wilds: Wilds): boolean {
  if (wilds.fight?.record.cause !== "trial") return false;
  wilds.fight = undefined;
  return true;
}
