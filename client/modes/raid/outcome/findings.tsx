import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import type { Attempt, RaidRecap } from "../../../../shared/raid/recap.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { findingsOf, type Finding, type Moment } from "../../../../shared/view/recap-findings.ts";
import { bidiIsolate, formatDuration } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { mechanicAnswer, mechanicName, bossName } from "../../../widgets/raid/mechanic-texts.ts";
import { outcomeTexts } from "./texts.ts";

export const nameInSeat = ({ heroes, departed }: RaidFrame, seat: number): string =>
  bidiIsolate([...heroes, ...departed].find((hero) => hero.seat === seat)?.name ?? outcomeTexts().somebody);

const timeOf = ({ fightTicks }: Attempt) => formatDuration(fightTicks / TICKS_PER_SECOND);

/** What the finding is about, the finding, and a line on it. */
function linesOf(finding: Finding, frame: RaidFrame, isAlone: boolean): string[] {
  const t = outcomeTexts().findings;
  const { encounter } = frame;
  const mechanic = (id: string) => [mechanicName(encounter, id), mechanicAnswer(encounter, id, { isAlone })];
  const result = (attempt: Attempt) =>
    attempt.bossPercent === 0 ? t.won(timeOf(attempt)) : t.lost(bossName(frame), attempt.bossPercent);
  switch (finding.kind) {
    case "own-fall":
      return [t.ownFall, ...mechanic(finding.cause)];
    case "first-fall":
      return [t.firstFall(nameInSeat(frame, finding.seat)), ...mechanic(finding.cause)];
    case "fall":
      return [t.fall(nameInSeat(frame, finding.seat)), ...mechanic(finding.cause)];
    case "heaviest":
    case "dearest":
      return [t[finding.kind], ...mechanic(finding.cost.cause)];
    case "no-fall":
      return t.noFall;
    case "no-damage":
      return t.noDamage;
    case "first-attempt":
      return [t.firstAttempt, result(finding.attempt), t.toBeat];
    case "better":
    case "level":
    case "worse": {
      const { kind, number, attempt, best } = finding;
      const mark = best.bossPercent === 0 ? t.bestWon(timeOf(best)) : t.bestLost(best.bossPercent);
      return [t.attempt(number), result(attempt), t[kind](mark)];
    }
  }
}

interface Props {
  frame: RaidFrame;
  recap: RaidRecap;
  /** The viewer's own hero. */
  seat?: number;
  /** Without it there is no replay to open, or none yet. */
  onWatch?: (moment: Moment) => void;
}

export function Findings({ frame, recap, seat, onWatch }: Props) {
  const t = outcomeTexts().findings;
  const said = new Set<string | undefined>();
  return (
    <div class="recap-findings">
      {findingsOf(recap, seat).map((finding, index) => {
        const [topic, title, line] = linesOf(finding, frame, recap.heroes.length === 1);
        // One answer need not be read twice.
        const isToll =
          finding.kind === "dearest" && (!line || said.has(line) || finding.cost.avoidable === 0);
        said.add(line);
        return (
          <Button
            key={index}
            class={`finding ${finding.kind}`}
            testId="finding"
            disabled={!onWatch}
            onPress={() => onWatch?.(finding)}
          >
            <small>
              <bdi class="clipped">{topic}</bdi>
              {onWatch && (
                <i class="row" role="img" aria-label={t.watch}>
                  <Icon name="play" />
                </i>
              )}
            </small>
            <b>{title}</b>
            <span>{isToll ? t.toll(finding.cost.damage, finding.cost.hits) : line}</span>
          </Button>
        );
      })}
    </div>
  );
}
