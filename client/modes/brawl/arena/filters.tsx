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
  playback: BrawlPlayback;
  filter: FightFilter;
}

const FilterCheckbox = ({
  filter,
  filterKey,
  children,
}: {
  filter: FightFilter;
  filterKey: FilterKey;
  children: ComponentChildren;
}) => (
  <label class="brawl-box" data-testid={`tick-${filterKey}`}>
    <input
      type="checkbox"
      checked={filter.selected.value.has(filterKey)}
      onChange={() => filter.toggle(filterKey)}
    />
    {children}
  </label>
);

/** In the roster's order, so that rows do not move under a finger. */
function FightersDialog({ playback, filter, onClose }: Props & { onClose: () => void }) {
  const t = brawlTexts().log;
  const [search, setSearch] = useState("");
  const found = useMemo(
    () =>
      playback.brawl.contenders.filter(({ fighter }) =>
        foldCaseAndAccents(fighter.name).includes(foldCaseAndAccents(search.trim())),
      ),
    [playback, search],
  );
  function row(index: number) {
    const contender = found[index] as BrawlContender;
    return (
      <FilterCheckbox filter={filter} filterKey={contender.index}>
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
          <Button disabled={filter.selected.value.size === 0} onPress={() => filter.clear()}>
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

export function LogFilters({ playback, filter }: Props) {
  const [isPicking, setIsPicking] = useState(false);
  const picked = [...filter.selected.value].filter((filterKey) => typeof filterKey === "number").length;
  return (
    <div class="brawl-filters">
      {HERO_CLASSES.map((heroClass) => (
        <FilterCheckbox key={heroClass} filter={filter} filterKey={heroClass}>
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
      {isPicking && <FightersDialog {...{ playback, filter }} onClose={() => setIsPicking(false)} />}
    </div>
  );
}
