import type { Outcome } from "../battle/events.ts";
import { healthFraction } from "../battle/fighter.ts";
import { progressAfterWin, XP_PER_WIN } from "../combat/levels.ts";
import type { DialogueCue } from "../content/wilds/types.ts";
import { cancelSwingAndDash } from "../raid/hero-movement.ts";
import { scaleByWeatherTurnout } from "../weather/effects.ts";
import { WEATHER_RULES } from "../weather/rules.ts";
import { finalTargetId } from "./campaign.ts";
import { healAllMembers, recruitFrom } from "./party.ts";
import type { BattleFinishedEvent, FightRewards, TimeAndSky, WildsFight, WildsState } from "./state.ts";
import { startTruce, targetRecord } from "./targets.ts";

const CUE: Record<Outcome, DialogueCue> = {
  PLAYER_WON: "won",
  PLAYER_LOST: "lost",
  FLED: "fled",
  DRAW: "draw",
};

export function respawnAtCamp(wilds: WildsState): void {
  const { bed } = wilds.content.valley.camp;
  Object.assign(wilds.body, bed);
  cancelSwingAndDash(wilds.body);
  wilds.progress.at = { ...bed };
  wilds.chill = 0;
}

function reward(
  wilds: WildsState,
  { encounter, state }: WildsFight,
  target: string,
  { now, sky }: TimeAndSky,
): FightRewards {
  const { gold, firstWinGold, recruit } = encounter.rewards;
  const { wins } = targetRecord(wilds, target);
  const isWild = encounter.trainer === undefined;
  const returnTime = isWild ? WEATHER_RULES[sky.weather].returnTime : 100;
  wilds.progress.targets[target] = { wins: wins + 1, wonAt: now, returnTime };
  if (wins === 0 && target === finalTargetId(wilds.content)) wilds.progress.epilogueDue = true;
  wilds.hero = { ...wilds.hero, ...progressAfterWin(wilds.hero) };
  return {
    xp: XP_PER_WIN,
    gold: scaleByWeatherTurnout(gold + (wins === 0 ? firstWinGold : 0), (state.sky ?? sky).weather),
    recruit: isWild && recruit ? recruitFrom(wilds, state.teams[1].party) : undefined,
  };
}

/** Raises `battle_finished`, and applies its outcome. */
export function finishFight(
  wilds: WildsState,
  fight: WildsFight,
  outcome: Outcome,
  moment: TimeAndSky,
): BattleFinishedEvent {
  const { record, encounter, members, state } = fight;
  const { target } = record;
  const { dialogue } = encounter;
  wilds.fight = undefined;
  const finished: BattleFinishedEvent = {
    type: "battle_finished",
    outcome,
    encounter: record.encounter,
    target,
    rewards: { xp: 0, gold: 0 },
    dialogue: dialogue[CUE[outcome]] ?? (outcome === "DRAW" ? dialogue.lost : undefined),
    wokeAtCamp: false,
  };
  if (target === undefined) return finished;

  delete wilds.progress.battle;
  members.forEach((member, index) => {
    const fighter = state.teams[0].party[index];
    if (fighter) member.health = healthFraction(fighter);
  });
  wilds.chill = 0;
  if (outcome === "PLAYER_WON") return { ...finished, rewards: reward(wilds, fight, target, moment) };
  startTruce(wilds, target, moment.now);
  if (outcome === "FLED") return finished;
  respawnAtCamp(wilds);
  if (encounter.healOnDefeat) healAllMembers(wilds);
  return { ...finished, wokeAtCamp: true };
}
