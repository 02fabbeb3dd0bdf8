import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Contender } from "../../../../shared/brawl/brawl.ts";
import { plain } from "../../../../shared/brawl/roster/line.ts";
import { HERO_CLASSES } from "../../../../shared/content/looks.ts";
import { heroTexts } from "../../../platform/language/heroes.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ClassBadge, Strength } from "../badges.tsx";
import type { Filter, Tick } from "../filter.ts";
import type { BrawlShow } from "../show.ts";
import { brawlTexts } from "../texts.ts";
import { LongList } from "./long-list.tsx";
import { Name } from "./name.tsx";

const ROW_HEIGHT = 44;

interface Props {
  show: BrawlShow;
  filter: Filter;
}

const Box = ({ filter, tick, children }: { filter: Filter; tick: Tick; children: ComponentChildren }) => (
  <label class="brawl-box" data-testid={`tick-${tick}`}>
    <input type="checkbox" checked={filter.ticked.value.has(tick)} onChange={() => filter.toggle(tick)} />
    {children}
  </label>
);

/** In the roster's order, which holds still under a finger. */
function FightersDialog({ show, filter, onClose }: Props & { onClose: () => void }) {
  const t = brawlTexts().log;
  const [search, setSearch] = useState("");
  const found = useMemo(
    () => show.brawl.contenders.filter(({ fighter }) => plain(fighter.name).includes(plain(search.trim()))),
    [show, search],
  );
  function row(index: number) {
    const contender = found[index] as Contender;
    return (
      <Box filter={filter} tick={contender.index}>
        <Name of={contender} />
        <Strength value={contender.fighter.strength} />
      </Box>
    );
  }
  return (
    <Dialog title={t.byFighter} onClose={onClose}>
      <div class="stack brawl-picker">
        <div class="row">
          <input
            type="text"
            value={search}
            placeholder={t.search}
            aria-label={t.search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
          <Button disabled={filter.ticked.value.size === 0} onPress={() => filter.clear()}>
            {t.clear}
          </Button>
        </div>
        <LongList
          label={t.byFighter}
          testId="fighters"
          count={found.length}
          rowHeight={ROW_HEIGHT}
          row={row}
          empty={t.nobody}
        />
      </div>
    </Dialog>
  );
}

export function Filters({ show, filter }: Props) {
  const [isPicking, setIsPicking] = useState(false);
  const picked = [...filter.ticked.value].filter((tick) => typeof tick === "number").length;
  return (
    <div class="brawl-filters">
      {HERO_CLASSES.map((heroClass) => (
        <Box key={heroClass} filter={filter} tick={heroClass}>
          <ClassBadge of={heroClass} />
          <small aria-hidden="true">{heroTexts.value.classes[heroClass]}</small>
        </Box>
      ))}
      <Button
        icon="party"
        label={brawlTexts().log.byFighter}
        testId="by-fighter"
        pressed={picked > 0}
        onPress={() => setIsPicking(true)}
      >
        {picked > 0 && picked}
      </Button>
      {isPicking && <FightersDialog {...{ show, filter }} onClose={() => setIsPicking(false)} />}
    </div>
  );
}
