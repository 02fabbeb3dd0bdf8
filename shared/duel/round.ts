import { AI_STRATEGIES, runStrategy, type AiLevel } from "../battle/ai/index.ts";
import { createAiSearch, needsAiSearch, type AiPlan } from "../battle/ai/search.ts";
import { legalOptionsForSlot, slotsToChoose } from "../battle/choices.ts";
import { createBattle, isWaitingForSide, submitChoices } from "../battle/engine.ts";
import { otherSide, SIDES, type Side } from "../battle/fighter.ts";
import { createFighterSetup } from "../battle/party-entry.ts";
import type { BattleState } from "../battle/state.ts";
import { battleViewFor } from "../battle/view.ts";
import { randomBattleSky } from "../battle/weather.ts";
import type { HeroClass } from "../content/looks.ts";
import { Random } from "../math/random.ts";
import type { MessageRefusal } from "../protocol/refusals.ts";
import { playbackDurationMs } from "../view/battle-playback.ts";
import { winningSide } from "../view/battle-winner.ts";
import { dealTeams } from "./deal.ts";
import { DUEL_FORMATS, DUEL_TIMING, type DuelFormatName } from "./formats.ts";
import {
  BOT_SIDE,
  finishDuel,
  sideOfSeat,
  type Duel,
  type DuelEnding,
  type Duellist,
  type DuelRound,
  type RoundSetup,
} from "./state.ts";
import { duelParty } from "./team.ts";

export function createDuelBattle({ seed, parties }: RoundSetup, format: DuelFormatName): BattleState {
  const team = (side: Side) => ({
    party: parties[side].map((entry) => createFighterSetup(entry)),
    slots: DUEL_FORMATS[format].slots,
  });
  return createBattle({
    seed,
    teams: [team(0), team(1)],
    chooseLeads: true,
    sky: randomBattleSky(new Random(~seed)),
  });
}

export function startRound(duel: Duel, [first, second]: [Duellist, Duellist], now: number): void {
  duel.round++;
  // A replay gives away its battle's seed, and hints at its bot's. Neither may reveal the other, or a rematch's.
  if (duel.freshSeed) duel.random = new Random(duel.freshSeed());
  const classes: [HeroClass, HeroClass] = [first.look.heroClass, second.look.heroClass];
  const dealt = duel.teams === "random" ? dealTeams(classes, duel.format, duel.random) : [];
  const partyFor = ({ team, look }: Duellist, side: Side) =>
    duelParty(dealt[side] ?? team, look, duel.format, duel.policy.rankedSpeciesOnly);
  const opening: RoundSetup = {
    seed: duel.freshSeed?.() ?? duel.random.seed(),
    parties: [partyFor(first, 0), partyFor(second, 1)],
  };
  const currentRound: DuelRound = {
    opening,
    startedAt: now,
    choices: [],
    calls: [],
    timeouts: [],
    fighters: [{ ...first }, { ...second }],
    battle: createDuelBattle(opening, duel.format),
  };
  Object.assign(duel, { stage: "battle", currentRound, ending: undefined });
  first.missed = second.missed = 0;
  beginStep(duel, currentRound, now);
}

const hasSingleOption = (battle: BattleState, side: Side): boolean =>
  slotsToChoose(battle, side).every((slot) => legalOptionsForSlot(battle, side, slot).length === 1);

function chooseFor(duel: Duel, currentRound: DuelRound, side: Side, level: AiLevel): void {
  recordChoices(
    currentRound,
    side,
    runStrategy(AI_STRATEGIES[level], battleViewFor(currentRound.battle, side), duel.random),
  );
}

function recordChoices(
  { battle, choices }: DuelRound,
  side: Side,
  asked: unknown,
): MessageRefusal | undefined {
  const slots = [...battle.teams[side].slots];
  const answer = submitChoices(battle, side, asked);
  if ("refusal" in answer) return answer.refusal === "illegal-choice" ? answer.refusal : "not-now";
  choices.push({ side, choices: answer.choices, slots });
  return undefined;
}

/** Asks for the next choices. A bot that needs no search answers at once, and nobody is asked to send in their last member. */
function beginStep(duel: Duel, currentRound: DuelRound, now: number, shown = 0): void {
  const { battle } = currentRound;
  const instantBotLevel = (side: Side) =>
    needsAiSearch(duel.players[side]?.bot) ? undefined : duel.players[side]?.bot;
  const isAutomatic = (side: Side) =>
    isWaitingForSide(battle, side) &&
    (instantBotLevel(side) !== undefined || (battle.phase === "replacing" && hasSingleOption(battle, side)));
  for (let side = SIDES.find(isAutomatic); side !== undefined; side = SIDES.find(isAutomatic))
    chooseFor(duel, currentRound, side, instantBotLevel(side) ?? "normal");
  if (duel.players[BOT_SIDE]?.bot && isWaitingForSide(battle, BOT_SIDE))
    currentRound.search = createAiSearch(battle, BOT_SIDE, duel.random);

  duel.step++;
  const { choiceMs } = duel.policy;
  if (choiceMs !== undefined) duel.deadline = now + playbackDurationMs(battle.log.slice(shown)) + choiceMs;
  const ending = battleEnding(battle);
  if (ending) finishDuel(duel, ending);
}

/** Takes a side's choices, and asks again if they were the last that the battle waited for. */
function playChoices(
  duel: Duel,
  currentRound: DuelRound,
  side: Side,
  choices: unknown,
  now: number,
): MessageRefusal | undefined {
  const shown = currentRound.battle.log.length;
  const refusal = recordChoices(currentRound, side, choices);
  if (currentRound.battle.log.length > shown) beginStep(duel, currentRound, now, shown);
  return refusal;
}

/** Undefined until the battle is over. */
export function battleEnding(battle: BattleState): DuelEnding | undefined {
  const winner = winningSide(battle);
  return battle.outcome && { winner, reason: winner === undefined ? "draw" : "knockout" };
}

/** A player's choices for `step`. They are final, and stay secret until the other has answered too. */
export function submitDuelChoices(
  duel: Duel,
  seat: number,
  step: number,
  choices: unknown,
  now: number,
): MessageRefusal | undefined {
  enforceDeadlines(duel, now);
  const { currentRound } = duel;
  const side = sideOfSeat(duel, seat);
  if (step < duel.step) return "stale-choice";
  if (!currentRound || side === undefined || duel.stage !== "battle" || step > duel.step) return "not-now";
  if (currentRound.battle.teams[side].choices) return "already-chosen";

  const refusal = playChoices(duel, currentRound, side, choices, now);
  if (!refusal) Object.assign(duel.players[side] ?? {}, { missed: 0 });
  return refusal;
}

/** The hard bot's answer to the round's search. The bot chooses while the player does, from what it saw when asked. */
export function applyBotPlan(duel: Duel, { choices, random }: AiPlan, now: number): void {
  const { currentRound } = duel;
  if (!currentRound?.search) return;
  delete currentRound.search;
  duel.random = Random.at(random);
  const refusal = playChoices(duel, currentRound, BOT_SIDE, choices, now);
  if (refusal) throw new Error(`The bot's choice was refused: ${refusal}`);
}

export const isAwayTooLong = (player: Duellist | undefined, now: number): boolean =>
  now - (player?.awaySince ?? now) >= DUEL_TIMING.awayMs;

/** One who is at fault loses. If both are, the duel is called off. */
export function endByForfeit(
  duel: Duel,
  [loser, other]: readonly Side[],
  reason: DuelEnding["reason"],
): void {
  if (loser === undefined) return;
  finishDuel(
    duel,
    other === undefined ? { winner: otherSide(loser), reason } : { winner: undefined, reason: "abandoned" },
  );
}

/** Does whatever is due by `now`. */
export function enforceDeadlines(duel: Duel, now: number): void {
  const { currentRound, players } = duel;
  const isDue = now >= (duel.deadline ?? Infinity);
  if (duel.stage === "table" && isDue) return finishDuel(duel, { winner: undefined, reason: "no-show" });
  if (duel.stage !== "battle" || !currentRound) return;

  // While the other is away too, wait to see whether they come back or have left as well.
  const away = SIDES.filter((side) => players[side]?.awaySince !== undefined);
  if (away.length > 0 && away.every((side) => isAwayTooLong(players[side], now)))
    return endByForfeit(duel, away, "away");
  if (!isDue) return;

  const late = SIDES.filter((side) => isWaitingForSide(currentRound.battle, side));
  for (const player of late.map((side) => players[side])) if (player) player.missed++;
  const absent = late.filter((side) => (players[side]?.missed ?? 0) >= DUEL_TIMING.missedChoices);
  if (absent.length > 0) return endByForfeit(duel, absent, "missed");
  const shown = currentRound.battle.log.length;
  for (const side of late) {
    currentRound.timeouts.push({ side, logLength: shown });
    chooseFor(duel, currentRound, side, "normal");
  }
  beginStep(duel, currentRound, now, shown);
}
