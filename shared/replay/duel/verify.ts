import { choose } from "../../battle/engine.ts";
import { SIDES } from "../../battle/fighter.ts";
import { callWeather } from "../../battle/sky.ts";
import { viewOf } from "../../battle/view.ts";
import { endingOf, openBattle } from "../../duel/bout.ts";
import { allowsMachines } from "../../duel/state.ts";
import { firstDifference } from "../difference.ts";
import type { Body } from "../file/body.ts";
import { duelHeadShape } from "./read.ts";
import { excerptFor } from "./recorder.ts";
import { proofShape } from "./shapes.ts";

/** Plays the proof. Returns what the file says that the battle does not. */
export function faultInDuel({ head }: Body): string | undefined {
  const { duel, log, views, content } = duelHeadShape.read(head);
  const { opening, answers, calls, concession } = proofShape.read(head.proof);
  const battle = openBattle(opening, duel.format);
  const viewsByLength = new Map([[battle.log.length, viewOf(battle, undefined)]]);
  const waiting = [...calls];
  function show(): void {
    viewsByLength.set(battle.log.length, viewOf(battle, undefined));
    const [call] = waiting;
    if (call?.logLength !== battle.log.length || !callWeather(battle, call.side, call.weather)) return;
    waiting.shift();
    show();
  }
  for (const { side, choices } of answers) {
    if ("refusal" in choose(battle, side, choices)) return "its choices";
    show();
  }
  if (waiting.length > 0 || (calls.length > 0 && !allowsMachines(duel))) return "its choices";

  const isFoughtOut = concession?.reason === "knockout" || concession?.reason === "draw";
  if (isFoughtOut || firstDifference(endingOf(battle) ?? concession, duel.ending, "ending"))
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
  return firstDifference(excerptFor(viewOf(battle, undefined)), content, "content") && "its content";
}
