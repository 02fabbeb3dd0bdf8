import "./boss-picker.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ListedBoss } from "../../../shared/protocol/bosses.ts";
import { fetchBosses } from "../../net/bosses.ts";
import { texts } from "../../platform/language/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { scrollToPressed } from "../../ui/scroll-to-pressed.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { loadOwnRecords } from "../../net/own-records.ts";
import { BossCard } from "./boss-card.tsx";
import { bestRecordAgainst, bossAfter } from "./choices.ts";
import { FightButtons } from "./fight-buttons.tsx";
import { DEFAULT_BOSS } from "../../../shared/protocol/profile.ts";

interface Props {
  /** An id, which may be of no boss. */
  chosen: string;
  onChoose: (id: string) => void;
  onClose: () => void;
  /** A card is then only marked, and buttons under the cards lead to its boss. Otherwise a card closes the picker. */
  startsRaid?: boolean;
}

function BossCards({
  bosses,
  chosen,
  onChoose,
}: Pick<Props, "chosen" | "onChoose"> & { bosses: ListedBoss[] }) {
  // The cards do without the times if those cannot be had.
  const { value: own = [] } = useLoaded(loadOwnRecords);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => scrollToPressed(list.current), []);
  return (
    <ul class="boss-cards" ref={list}>
      {bosses.map((boss) => (
        <BossCard
          key={boss.id}
          boss={boss}
          best={bestRecordAgainst(boss.id, own)}
          isChosen={boss.id === chosen}
          onPress={() => onChoose(boss.id)}
        />
      ))}
    </ul>
  );
}

export function BossPicker({ chosen, onChoose, onClose, startsRaid }: Props) {
  const { value: bosses, failure, retry } = useLoaded(fetchBosses);
  // Whoever opens it from the home page has passed over the first button's boss.
  const offered =
    startsRaid && bosses && (bosses.find(({ id }) => id === chosen) ?? bossAfter(DEFAULT_BOSS, bosses));
  function choose(id: string): void {
    onChoose(id);
    if (!startsRaid) onClose();
  }
  return (
    <Dialog title={texts.value.chooseBoss} onClose={onClose}>
      <div class="boss-picker" data-testid="boss-picker">
        {bosses ? (
          <BossCards bosses={bosses} chosen={offered ? offered.id : chosen} onChoose={choose} />
        ) : failure ? (
          <LoadFailed failure={failure} onRetry={retry} />
        ) : (
          <Loading />
        )}
        {offered && <FightButtons boss={offered} />}
      </div>
    </Dialog>
  );
}
