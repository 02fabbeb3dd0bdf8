import { FLOORS } from "../../../shared/descent/rules.ts";
import { rungOf } from "../../../shared/descent/state.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { RunView } from "../../../shared/view/run-view.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { formatDate, formatDuration } from "../../platform/language/index.ts";
import { descentTexts } from "./texts.ts";

/** Which run it is: a day's, or a free one's rung. */
export function runLabel({ day, handicaps }: RunView): string {
  const t = descentTexts();
  return day ? t.dailyOf(formatDate(`${day}T12:00`)) : `${t.freeRun} · ${t.rung(rungOf(handicaps))}`;
}

export const runTime = ({ fightTicks }: RaidFrame, { earlierTicks }: RunView): string =>
  formatDuration((earlierTicks + fightTicks) / TICKS_PER_SECOND);

const depthOf = ({ stage }: RaidFrame, run: RunView): number => run.depth + Number(stage === "won");

export const runReach = (frame: RaidFrame, run: RunView): string =>
  descentTexts().reached(
    depthOf(frame, run),
    100 - Math.ceil((100 * frame.boss.health) / frame.boss.maxHealth),
  );

/** A few lines for a chat. They give away no boss. */
export function resultText(frame: RaidFrame, run: RunView, seat: number | undefined, link: string): string {
  const t = descentTexts();
  const depth = depthOf(frame, run);
  const squares = FLOORS.map((_, floor) => (floor < depth ? "🟨" : floor === depth ? "🟥" : "⬛")).join("");
  const boons = frame.heroes.find((hero) => hero.seat === seat)?.kit.boons ?? [];
  return [
    `downWorld · ${runLabel(run)}`,
    `${squares} ${runReach(frame, run)} · ${runTime(frame, run)} · ${t.heroes(frame.heroes.length)}`,
    boons.map(({ names }) => inLanguage(names)).join(", "),
    link,
  ]
    .filter(Boolean)
    .join("\n");
}
