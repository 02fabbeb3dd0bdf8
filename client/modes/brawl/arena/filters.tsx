import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BrawlContender } from "../../../../shared/brawl/brawl.ts";
import { foldCaseAndAccents } from "../../../../shared/brawl/roster/fighter-row.ts";
import { HERO_CLASSES } from "../../../../shared/content/looks.ts";
import { heroTexts } from "../../../platform/language/heroes.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ClassBadge, StrengthBadge } from "../badges.tsx";
import type { FightFilter, FilterKey } from "../fight-filter.ts";
import type { BrawlPlayback } from "../playback.ts";
import { brawlTexts } from "../texts.ts";
import { FighterName } from "./fighter-name.tsx";
import { VirtualList } from "./virtual-list.tsx";

const ROW_HEIGHT = 44;

interface Props {
  show: BrawlPlayback;
  filter: FightFilter;
}

const FilterCheckbox = ({
  filter,
  tick,
  children,
}: {
  filter: FightFilter;
  tick: FilterKey;
  children: ComponentChildren;
}) => (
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
    () =>
      show.brawl.contenders.filter(({ fighter }) =>
        foldCaseAndAccents(fighter.name).includes(foldCaseAndAccents(search.trim())),
      ),
    [show, search],
  );
  function row(index: number) {
    const contender = found[index] as BrawlContender;
    return (
      <FilterCheckbox filter={filter} tick={contender.index}>
        <FighterName of={contender} />
        <StrengthBadge value={contender.fighter.strength} />
      </FilterCheckbox>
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
        <VirtualList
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

export function LogFilters({ show, filter }: Props) {
  const [isPicking, setIsPicking] = useState(false);
  const picked = [...filter.ticked.value].filter((tick) => typeof tick === "number").length;
  return (
    <div class="brawl-filters">
      {HERO_CLASSES.map((heroClass) => (
        <FilterCheckbox key={heroClass} filter={filter} tick={heroClass}>
          <ClassBadge of={heroClass} />
          <small aria-hidden="true">{heroTexts.value.classes[heroClass]}</small>
        </FilterCheckbox>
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
