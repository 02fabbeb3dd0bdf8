import "./recap.css";
import type { ComponentChildren } from "preact";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { Moment } from "../../../../shared/view/recap-findings.ts";
import { formatDuration, texts } from "../../../platform/language/index.ts";
import { Findings } from "./findings.tsx";
import { ScoreTable } from "./score-table.tsx";

interface Props {
  frame: RaidFrame;
  /** The viewer's own hero. */
  seat?: number;
  onWatch?: (moment: Moment) => void;
  /** A footer. */
  children?: ComponentChildren;
}

/** A finished fight's findings and figures, for a phone, the TV and a replay. */
export function Recap({ frame, seat, onWatch, children }: Props) {
  const { recap } = frame;
  return (
    <div class="panel scoreboard" data-testid="scoreboard">
      <div class="scoreboard-body">
        {recap && <Findings {...{ frame, recap, seat, onWatch }} />}
        <ScoreTable {...{ frame, seat }} />
      </div>
      {children && <footer>{children}</footer>}
    </div>
  );
}

export const FightTime = ({ frame }: { frame: RaidFrame }) => (
  <p>
    <b class="fight-time">{formatDuration(frame.fightTicks / TICKS_PER_SECOND)}</b>{" "}
    <span class="quiet">{texts.value.difficulties[frame.difficulty]}</span>
  </p>
);
