import type { Outcome } from "../battle/events.ts";
import { healthShare } from "../battle/fighter.ts";
import { afterWin, XP_PER_WIN } from "../combat/progress.ts";
import type { Cue } from "../content/wilds/types.ts";
import { settleBody } from "../raid/hero-body.ts";
import { withCrowd } from "../weather/effects.ts";
import { WEATHERS } from "../weather/table.ts";
import { finaleOf } from "./campaign.ts";
import { recruitFrom, rest } from "./party.ts";
import type { BattleFinished, Fight, Moment, Rewards, Wilds } from "./state.ts";
import { callTruce, recordOf } from "./targets.ts";

const CUE: Record<Outcome, Cue> = { PLAYER_WON: "won", PLAYER_LOST: "lost", FLED: "fled", DRAW: "draw" };

export function wakeAtCamp(wilds: Wilds): void {
  const { bed } = wilds.content.valley.camp;
  Object.assign(wilds.body, bed);
  settleBody(wilds.body);
  wilds.progress.at = { ...bed };
  wilds.chill = 0;
}

function reward(wilds: Wilds, { encounter, state }: Fight, target: string, { now, sky }: Moment): Rewards {
  const { gold, firstWinGold, recruit } = encounter.rewards;
  const { wins } = recordOf(wilds, target);
  const isWild = encounter.trainer === undefined;
  const returnTime = isWild ? WEATHERS[sky.weather].returnTime : 100;
  wilds.progress.targets[target] = { wins: wins + 1, wonAt: now, returnTime };
  if (wins === 0 && target === finaleOf(wilds.content)) wilds.progress.epilogueDue = true;
  wilds.hero = { ...wilds.hero, ...afterWin(wilds.hero) };
  return {
    xp: XP_PER_WIN,
    gold: withCrowd(gold + (wins === 0 ? firstWinGold : 0), (state.sky ?? sky).weather),
    recruit: isWild && recruit ? recruitFrom(wilds, state.teams[1].party) : undefined,
  };
}

/** Raises `battle_finished`, and does all that hangs on its outcome. */
export function finishFight(wilds: Wilds, fight: Fight, outcome: Outcome, moment: Moment): BattleFinished {
  const { record, encounter, members, state } = fight;
  const { target } = record;
  const { dialogue } = encounter;
  wilds.fight = undefined;
  const finished: BattleFinished = {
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
    if (fighter) member.health = healthShare(fighter);
  });
  wilds.chill = 0;
  if (outcome === "PLAYER_WON") return { ...finished, rewards: reward(wilds, fight, target, moment) };
  callTruce(wilds, target, moment.now);
  if (outcome === "FLED") return finished;
  wakeAtCamp(wilds);
  if (encounter.healOnDefeat) rest(wilds);
  return { ...finished, wokeAtCamp: true };
}
