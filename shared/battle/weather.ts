import { CLIMATES, HOURS_PER_DAY, randomWeather, SEASONS } from "../weather/climate.ts";
import type { MachineWeather } from "../weather/machine.ts";
import { WEATHER_EFFECTS, WEATHER_RULES } from "../weather/rules.ts";
import { dealIndirectDamage } from "./effects.ts";
import { canFight, type Fighter, type Side } from "./fighter.ts";
import {
  activeFighters,
  allActiveFighters,
  type BattleSky,
  type BattleState,
  type RandomSource,
} from "./state.ts";

export const WEATHER_DURATION_TURNS = { least: 4, most: 6 } as const;

function pick<Choice>(dice: RandomSource, choices: readonly Choice[]): Choice {
  return choices[dice.below(choices.length)] as Choice;
}

const randomDuration = (dice: RandomSource): number =>
  WEATHER_DURATION_TURNS.least + dice.below(WEATHER_DURATION_TURNS.most - WEATHER_DURATION_TURNS.least + 1);

/** An arena, a time and a weather that will change, the same for both sides. */
export function randomBattleSky(dice: RandomSource): BattleSky {
  const setting = { climate: pick(dice, CLIMATES), season: pick(dice, SEASONS) };
  const hour = dice.below(HOURS_PER_DAY);
  return { ...setting, hour, weather: randomWeather(setting, dice), turnsLeft: randomDuration(dice) };
}

/** Whether a side's weather machine can be used now. What is already on its way comes first. */
function canCallWeather(
  { sky, phase }: Pick<BattleState, "sky" | "phase">,
  side: Side,
  weather: MachineWeather,
): boolean {
  if (phase !== "acting" || sky?.turnsLeft === undefined) return false;
  return !sky.next && sky.weather !== weather && !sky.called?.includes(side);
}

/** It takes over after the next turn, so that a foe who has already chosen still gets a turn's warning. */
export function callBattleWeather(state: BattleState, side: Side, weather: MachineWeather): boolean {
  const { sky } = state;
  if (!sky || !canCallWeather(state, side, weather)) return false;
  state.sky = { ...sky, next: weather, turnsLeft: 2, called: [...(sky.called ?? []), side] };
  state.log.push({ type: "forecast", weather, by: side });
  return true;
}

/** Call before a move is recorded as used. The second half of a wind-up is no repeat. */
export function moveOverheats(
  { sky, turn }: BattleState,
  user: Fighter,
  id: string,
  cooldown: number,
): boolean {
  return (
    sky !== undefined &&
    WEATHER_RULES[sky.weather].overheats &&
    !user.windUp &&
    user.used[id] === turn + cooldown
  );
}

/** Guarding blocks lightning, and leaving the field avoids it. */
export function applyLightningStrikes(state: BattleState): void {
  for (const fighter of allActiveFighters(state)) {
    if (!state.sky?.marked?.includes(fighter.id)) continue;
    state.log.push({ type: "bolt", fighter: fighter.id });
    if (fighter.guarding) state.log.push({ type: "avoided", fighter: fighter.id, cause: "guard" });
    else
      dealIndirectDamage(
        state,
        fighter,
        "lightning",
        fighter.combatant.maxHealth,
        WEATHER_EFFECTS.lightningHarm,
      );
  }
}

function afterTurn(state: BattleState, sky: BattleSky): BattleSky {
  const { dice, log } = state;
  if (sky.turnsLeft === undefined) return sky;
  const { next, ...rest } = sky;
  const turnsLeft = sky.turnsLeft - 1;
  if (turnsLeft === 0 && next) {
    log.push({ type: "weather", weather: next });
    return { ...rest, weather: next, turnsLeft: randomDuration(dice) };
  }
  if (turnsLeft > 1 || next) return { ...sky, turnsLeft };
  const drawn = randomWeather(sky, dice, sky.weather);
  log.push({ type: "forecast", weather: drawn });
  return { ...sky, turnsLeft, next: drawn };
}

/** The end of a turn. Every other turn of a storm marks one fighter on each side, for the turn after. */
export function stepBattleWeather(state: BattleState): void {
  if (!state.sky) return;
  const sky = afterTurn(state, state.sky);
  const fields = state.teams.map((team) => activeFighters(team).filter(canFight));
  const marks =
    WEATHER_RULES[sky.weather].lightning && !sky.marked?.length && fields.every(({ length }) => length > 0);
  const marked = marks ? fields.map((field) => pick(state.dice, field).id) : [];
  for (const fighter of marked) state.log.push({ type: "marked", fighter });
  state.sky = { ...sky, marked };
}
