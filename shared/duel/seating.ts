import type { AiLevel } from "../battle/ai/index.ts";
import { SIDES } from "../battle/fighter.ts";
import { DEFAULT_LOOK, HERO_CLASSES, RACES } from "../content/looks.ts";
import { generateName } from "../content/name-generator.ts";
import { DUEL_TIMING } from "./formats.ts";
import { DEFAULT_TEAM, TEAM_PRESETS } from "./presets.ts";
import { endByForfeit, enforceDeadlines, isAwayTooLong, startRound } from "./round.ts";
import {
  BOT_SEAT,
  BOT_SIDE,
  finishDuel,
  isRated,
  sideOfSeat,
  type Duel,
  type Duellist,
  type DuelPlayerProfile,
} from "./state.ts";

type Refusal = "not-now" | undefined;

const playerAt = (duel: Duel, seat: number): Duellist | undefined =>
  duel.players.find((player) => player?.seat === seat && !player.gone);

function clearReadiness({ players }: Duel): void {
  for (const player of players) if (player) player.ready = player.bot !== undefined;
}

function backToTable(duel: Duel): void {
  for (const side of SIDES) if (duel.players[side]?.gone) duel.players[side] = undefined;
  Object.assign(duel, { stage: "table", currentRound: undefined, ending: undefined });
  clearReadiness(duel);
}

const canStartRound = ({ stage, round, policy }: Duel): boolean =>
  stage !== "battle" && (round === 0 || policy.allowsRematch);

function startIfReady(duel: Duel, now: number): void {
  const [first, second] = duel.players;
  const isReady = (player?: Duellist) => player?.ready && !player.gone && player.awaySince === undefined;
  if (canStartRound(duel) && first && second && isReady(first) && isReady(second))
    startRound(duel, [first, second], now);
}

function assignSide(duel: Duel, player: Pick<Duellist, keyof DuelPlayerProfile | "seat" | "bot">): void {
  const side = player.bot ? BOT_SIDE : SIDES.find((each) => !duel.players[each]);
  // Without a table, asking for the duel counts as being ready.
  if (side !== undefined)
    duel.players[side] = {
      ...player,
      ready: !duel.policy.isTable,
      missed: 0,
      awaySince: undefined,
      gone: false,
    };
}

export function seatBot(duel: Duel, bot: AiLevel, name?: string): void {
  const { random } = duel;
  const look = {
    ...DEFAULT_LOOK,
    race: random.pick(RACES) ?? DEFAULT_LOOK.race,
    heroClass: random.pick(HERO_CLASSES) ?? DEFAULT_LOOK.heroClass,
  };
  const team = random.pick(Object.values(TEAM_PRESETS)) ?? DEFAULT_TEAM;
  assignSide(duel, {
    seat: BOT_SEAT,
    bot,
    name: name ?? generateName(random),
    look,
    team,
    rating: undefined,
  });
}

/** Seats a newcomer, or takes back a player who had dropped or left. */
export function seatDuellist(duel: Duel, seat: number, profile: DuelPlayerProfile, now: number): void {
  enforceDeadlines(duel, now);
  const known = duel.players.find((player) => player?.seat === seat);
  if (known) {
    Object.assign(known, { awaySince: undefined, gone: false });
    updateDuellist(duel, seat, profile);
    enforceDeadlines(duel, now);
  } else if (duel.policy.isTable || duel.stage === "table") {
    if (duel.stage === "over") backToTable(duel);
    assignSide(duel, { ...profile, seat, bot: undefined });
  }
  startIfReady(duel, now);
}

/** A battle under way keeps the team that it began with. */
export function updateDuellist(duel: Duel, seat: number, profile: DuelPlayerProfile): void {
  Object.assign(playerAt(duel, seat) ?? {}, profile);
}

export function markDisconnected(duel: Duel, seat: number, now: number): void {
  const player = playerAt(duel, seat);
  if (player) player.awaySince ??= now;
}

/** Between battles, a player whose page is in the background is away too, and no battle starts without them. */
export function setPresent(duel: Duel, seat: number, isPresent: boolean, now: number): void {
  const player = playerAt(duel, seat);
  if (!player || duel.stage === "battle") return;
  player.awaySince = isPresent ? undefined : (player.awaySince ?? now);
  startIfReady(duel, now);
}

function isCancelling(duel: Duel, now: number): boolean {
  if (!isRated(duel) || duel.stage !== "battle" || !duel.currentRound) return false;
  const hasBegun = duel.currentRound.battle.log.some(({ type }) => type === "enter");
  return !hasBegun && now - duel.currentRound.startedAt < DUEL_TIMING.cancelMs;
}

/** Also called when a seat is given up on, for a player whose absence `enforceDeadlines` already handles. */
export function leaveDuel(duel: Duel, seat: number, now: number): void {
  enforceDeadlines(duel, now);
  const player = playerAt(duel, seat);
  if (!player) return;
  if (isCancelling(duel, now)) finishDuel(duel, { winner: undefined, reason: "no-show" });
  else if (!isAwayTooLong(player, now)) forfeitDuel(duel, seat, now);
  Object.assign(player, { gone: true, ready: false });
  if (duel.stage !== "table") return;
  if (duel.policy.isTable) backToTable(duel);
  else finishDuel(duel, { winner: undefined, reason: "no-show" });
}

export function forfeitDuel(duel: Duel, seat: number, now: number): Refusal {
  enforceDeadlines(duel, now);
  const side = sideOfSeat(duel, seat);
  if (duel.stage !== "battle" || side === undefined) return "not-now";
  endByForfeit(duel, [side], "forfeit");
  return undefined;
}

/** Nobody is held to a duel that they did not agree to, so a change clears readiness. */
export function setRules(
  duel: Duel,
  { format = duel.format, teams = duel.teams }: Partial<Pick<Duel, "format" | "teams">>,
): Refusal {
  if (duel.stage === "battle" || !duel.policy.allowsFormatChange) return "not-now";
  if (format === duel.format && teams === duel.teams) return undefined;
  Object.assign(duel, { format, teams });
  backToTable(duel);
  return undefined;
}

/** Ready for the first battle, or for a rematch. With the opponent gone, it waits at the table for another. */
export function setReady(duel: Duel, seat: number, ready: boolean, now: number): Refusal {
  const player = playerAt(duel, seat);
  const isAlone = duel.players.some((each) => !each || each.gone);
  if (!player || !canStartRound(duel) || (isAlone && !duel.policy.isTable)) return "not-now";
  if (isAlone && duel.stage === "over") backToTable(duel);
  else player.ready = ready;
  startIfReady(duel, now);
  return undefined;
}
