import { AI_LEVELS, decide, type AiLevel } from "../battle/ai/index.ts";
import { searches, searchFor, type Plan } from "../battle/ai/search.ts";
import { optionsFor, slotsToChoose } from "../battle/choices.ts";
import { choose, createBattle, isAsked } from "../battle/engine.ts";
import { createEntrant } from "../battle/entrant.ts";
import { otherSide, SIDES, type Side } from "../battle/fighter.ts";
import { drawSky } from "../battle/sky.ts";
import type { BattleState } from "../battle/state.ts";
import { viewOf } from "../battle/view.ts";
import { Random } from "../math/random.ts";
import type { MessageRefusal } from "../protocol/refusals.ts";
import { playbackMs } from "../view/battle-playback.ts";
import { winnerOf } from "../view/battle-winner.ts";
import { DUEL_TIMING, FORMATS, type FormatName } from "./formats.ts";
import {
  BOT_SIDE,
  finish,
  isTimed,
  sideOf,
  type Bout,
  type Duel,
  type Duellist,
  type Ending,
  type Opening,
} from "./state.ts";
import { partyOf } from "./team.ts";

export function openBattle({ seed, parties }: Opening, format: FormatName): BattleState {
  const team = (side: Side) => ({
    party: parties[side].map((entry) => createEntrant(entry)),
    slots: FORMATS[format].slots,
  });
  return createBattle({
    seed,
    teams: [team(0), team(1)],
    chooseLeads: true,
    sky: drawSky(new Random(~seed)),
  });
}

export function startBout(duel: Duel, [first, second]: [Duellist, Duellist], now: number): void {
  duel.round++;
  const partyFor = ({ team, look }: Duellist) => partyOf(team, look, duel.format, duel.kind === "ranked");
  // A replay gives away its battle's seed, and hints at its bot's. Neither may tell of the other, or of a rematch.
  if (duel.freshSeed) duel.random = new Random(duel.freshSeed());
  const opening: Opening = {
    seed: duel.freshSeed?.() ?? duel.random.seed(),
    parties: [partyFor(first), partyFor(second)],
  };
  const bout: Bout = {
    opening,
    startedAt: now,
    choices: [],
    calls: [],
    timeouts: [],
    fighters: [{ ...first }, { ...second }],
    battle: openBattle(opening, duel.format),
  };
  Object.assign(duel, { stage: "battle", bout, ending: undefined });
  first.missed = second.missed = 0;
  ask(duel, bout, now);
}

const hasOneWay = (battle: BattleState, side: Side): boolean =>
  slotsToChoose(battle, side).every((slot) => optionsFor(battle, side, slot).length === 1);

function chooseFor(duel: Duel, bout: Bout, side: Side, level: AiLevel): void {
  commit(bout, side, decide(AI_LEVELS[level], viewOf(bout.battle, side), duel.random));
}

function commit({ battle, choices }: Bout, side: Side, asked: unknown): MessageRefusal | undefined {
  const slots = [...battle.teams[side].slots];
  const answer = choose(battle, side, asked);
  if ("refusal" in answer) return answer.refusal === "illegal-choice" ? answer.refusal : "not-now";
  choices.push({ side, choices: answer.choices, slots });
  return undefined;
}

/** Puts the next question. A bot that needs no search answers at once, and nobody is asked to send in their last member. */
function ask(duel: Duel, bout: Bout, now: number, shown = 0): void {
  const { battle } = bout;
  const quickBot = (side: Side) => (searches(duel.players[side]?.bot) ? undefined : duel.players[side]?.bot);
  const needsNoThought = (side: Side) =>
    isAsked(battle, side) &&
    (quickBot(side) !== undefined || (battle.phase === "replacing" && hasOneWay(battle, side)));
  for (let side = SIDES.find(needsNoThought); side !== undefined; side = SIDES.find(needsNoThought))
    chooseFor(duel, bout, side, quickBot(side) ?? "normal");
  if (duel.players[BOT_SIDE]?.bot && isAsked(battle, BOT_SIDE))
    bout.search = searchFor(battle, BOT_SIDE, duel.random);

  duel.step++;
  if (isTimed(duel)) duel.deadline = now + playbackMs(battle.log.slice(shown)) + DUEL_TIMING.choiceMs;
  const ending = endingOf(battle);
  if (ending) finish(duel, ending);
}

/** Takes a side's choices, and asks again if they were the last that the battle waited for. */
function play(duel: Duel, bout: Bout, side: Side, choices: unknown, now: number): MessageRefusal | undefined {
  const shown = bout.battle.log.length;
  const refusal = commit(bout, side, choices);
  if (bout.battle.log.length > shown) ask(duel, bout, now, shown);
  return refusal;
}

/** Of a battle that has been fought out. */
export function endingOf(battle: BattleState): Ending | undefined {
  const winner = winnerOf(battle);
  return battle.outcome && { winner, reason: winner === undefined ? "draw" : "knockout" };
}

/** A player's answer to question number `step`. It stays secret, and stands, until the other has answered too. */
export function answer(
  duel: Duel,
  seat: number,
  step: number,
  choices: unknown,
  now: number,
): MessageRefusal | undefined {
  keepTime(duel, now);
  const { bout } = duel;
  const side = sideOf(duel, seat);
  if (step < duel.step) return "stale-choice";
  if (!bout || side === undefined || duel.stage !== "battle" || step > duel.step) return "not-now";
  if (bout.battle.teams[side].choices) return "already-chosen";

  const refusal = play(duel, bout, side, choices, now);
  if (!refusal) Object.assign(duel.players[side] ?? {}, { missed: 0 });
  return refusal;
}

/** The hard bot's answer to the bout's search. The bot chooses while the player does, from what it saw when asked. */
export function takePlan(duel: Duel, { choices, random }: Plan, now: number): void {
  const { bout } = duel;
  if (!bout?.search) return;
  delete bout.search;
  duel.random = Random.at(random);
  const refusal = play(duel, bout, BOT_SIDE, choices, now);
  if (refusal) throw new Error(`The bot's choice was refused: ${refusal}`);
}

export const isLongAway = (player: Duellist | undefined, now: number): boolean =>
  now - (player?.awaySince ?? now) >= DUEL_TIMING.awayMs;

/** One who is at fault loses. If both are, the duel is called off. */
export function concede(duel: Duel, [loser, other]: readonly Side[], reason: Ending["reason"]): void {
  if (loser === undefined) return;
  finish(
    duel,
    other === undefined ? { winner: otherSide(loser), reason } : { winner: undefined, reason: "abandoned" },
  );
}

/** Does whatever is due by `now`. */
export function keepTime(duel: Duel, now: number): void {
  const { bout, players } = duel;
  const isDue = now >= (duel.deadline ?? Infinity);
  if (duel.stage === "table" && isDue) return finish(duel, { winner: undefined, reason: "no-show" });
  if (duel.stage !== "battle" || !bout) return;

  // While the other is away too, the verdict waits to see whether they come back or have vanished as well.
  const away = SIDES.filter((side) => players[side]?.awaySince !== undefined);
  if (away.length > 0 && away.every((side) => isLongAway(players[side], now)))
    return concede(duel, away, "away");
  if (!isDue) return;

  const late = SIDES.filter((side) => isAsked(bout.battle, side));
  for (const player of late.map((side) => players[side])) if (player) player.missed++;
  const absent = late.filter((side) => (players[side]?.missed ?? 0) >= DUEL_TIMING.missedChoices);
  if (absent.length > 0) return concede(duel, absent, "missed");
  const shown = bout.battle.log.length;
  for (const side of late) {
    bout.timeouts.push({ side, logLength: shown });
    chooseFor(duel, bout, side, "normal");
  }
  ask(duel, bout, now, shown);
}
