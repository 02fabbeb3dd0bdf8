import { useMemo } from "preact/hooks";
import type { Fight } from "../../../../shared/brawl/brawl.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { Lives } from "../badges.tsx";
import type { Filter } from "../filter.ts";
import type { BrawlShow } from "../show.ts";
import { brawlTexts, reasonText } from "../texts.ts";
import { LongList } from "./long-list.tsx";
import { Name } from "./name.tsx";

const ROW_HEIGHT = 76;

function Entry({ fight }: { fight: Fight }) {
  const t = brawlTexts();
  return (
    <div class="brawl-entry" data-fight={fight.number}>
      {(["attacker", "defender"] as const).map((role) => (
        <p key={role} class={`${role} ${fight[role] === fight.winner ? "won" : ""}`} title={t.arena[role]}>
          <Name of={fight[role]} />
          {fight[role] === fight.winner ? <em>{t.log.won}</em> : <Lives count={fight.livesLeft} />}
        </p>
      ))}
      <small>
        <b>{formatNumber(fight.number)}.</b> {reasonText(fight)}
      </small>
    </div>
  );
}

/** The latest fight first, each with its attacker above its defender. */
export function Log({ show, filter }: { show: BrawlShow; filter: Filter }) {
  const t = brawlTexts().log;
  const [told, ticked] = [show.told.value, filter.ticked.value];
  const fights = useMemo(() => filter.apply(show.log), [show, told, ticked]);
  return (
    <LongList
      // Another selection is another list, read from its top.
      key={ticked}
      label={t.log}
      testId="log"
      count={fights.length}
      rowHeight={ROW_HEIGHT}
      row={(index) => <Entry fight={fights.at(-1 - index) as Fight} />}
      empty={told > 0 ? t.noMatch : t.empty}
      growsUpwards
    />
  );
}
