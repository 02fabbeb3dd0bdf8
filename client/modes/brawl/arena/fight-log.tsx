import { useMemo } from "preact/hooks";
import type { BrawlFight } from "../../../../shared/brawl/brawl.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { LivesBadge } from "../badges.tsx";
import type { FightFilter } from "../fight-filter.ts";
import type { BrawlPlayback } from "../playback.ts";
import { brawlTexts, fightReasonText } from "../texts.ts";
import { FighterName } from "./fighter-name.tsx";
import { VirtualList } from "./virtual-list.tsx";

const ROW_HEIGHT = 76;

function FightLogEntry({ fight }: { fight: BrawlFight }) {
  const t = brawlTexts();
  return (
    <div class="brawl-entry" data-fight={fight.number}>
      {(["attacker", "defender"] as const).map((role) => (
        <p key={role} class={`${role} ${fight[role] === fight.winner ? "won" : ""}`} title={t.arena[role]}>
          <FighterName of={fight[role]} />
          {fight[role] === fight.winner ? <em>{t.log.won}</em> : <LivesBadge count={fight.livesLeft} />}
        </p>
      ))}
      <small>
        <b>{formatNumber(fight.number)}.</b> {fightReasonText(fight)}
      </small>
    </div>
  );
}

/** The latest fight first, each with its attacker above its defender. */
export function FightLog({ show, filter }: { show: BrawlPlayback; filter: FightFilter }) {
  const t = brawlTexts().log;
  const [told, ticked] = [show.told.value, filter.ticked.value];
  const fights = useMemo(() => filter.apply(show.log), [show, told, ticked]);
  return (
    <VirtualList
      // Another selection is another list, read from its top.
      key={ticked}
      label={t.log}
      testId="log"
      count={fights.length}
      rowHeight={ROW_HEIGHT}
      row={(index) => <FightLogEntry fight={fights.at(-1 - index) as BrawlFight} />}
      empty={told > 0 ? t.noMatch : t.empty}
      growsUpwards
    />
  );
}
