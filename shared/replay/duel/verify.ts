import { submitChoices } from "../../battle/engine.ts";
import { SIDES } from "../../battle/fighter.ts";
import { battleViewFor } from "../../battle/view.ts";
import { callBattleWeather } from "../../battle/weather.ts";
import { duelPolicyOf } from "../../duel/policy.ts";
import { battleEnding, createDuelBattle } from "../../duel/round.ts";
import { firstDifference } from "../difference.ts";
import type { ReplayBody } from "../file/body.ts";
import { parseOrRefuse } from "../file/schema.ts";
import { duelHeadSchema } from "./read.ts";
import { contentExcerptFor } from "./recorder.ts";
import { duelInputLogSchema } from "./schemas.ts";

/** Plays the proof. Returns what the file says that the battle does not. */
export function findDuelMismatch({ head }: ReplayBody): string | undefined {
  const { duel, log, views, content } = parseOrRefuse(duelHeadSchema, head);
  const { opening, answers, calls, concession } = parseOrRefuse(duelInputLogSchema, head.proof);
  const battle = createDuelBattle(opening, duel.format);
  const viewsByLength = new Map([[battle.log.length, battleViewFor(battle, undefined)]]);
  const waiting = [...calls];
  function show(): void {
    viewsByLength.set(battle.log.length, battleViewFor(battle, undefined));
    const [call] = waiting;
    if (call?.logLength !== battle.log.length || !callBattleWeather(battle, call.side, call.weather)) return;
    waiting.shift();
    show();
  }
  for (const { side, choices } of answers) {
    if ("refusal" in submitChoices(battle, side, choices)) return "its choices";
    show();
  }
  if (waiting.length > 0 || (calls.length > 0 && !duelPolicyOf(duel).allowsWeatherMachines))
    return "its choices";

  const isFoughtOut = concession?.reason === "knockout" || concession?.reason === "draw";
  if (isFoughtOut || firstDifference(battleEnding(battle) ?? concession, duel.ending, "ending"))
    return "its result";
  if (firstDifference(battle.log, log, "log")) return "its log";
  const areViewsTrue =
    views.at(-1)?.logLength === log.length &&
    views.every(({ logLength, view }) => !firstDifference(viewsByLength.get(logLength), view, "view"));
  const areLooksTrue = SIDES.every((side) => {
    const [hero] = opening.parties[side];
    const { race, heroClass } = duel.players[side].look;
    return hero?.species === heroClass && hero.race === race;
  });
  if (!areViewsTrue || !areLooksTrue) return "what it shows";
  return (
    firstDifference(contentExcerptFor(battleViewFor(battle, undefined)), content, "content") && "its content"
  );
}
