import "./bosses.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ListedBoss } from "../../../shared/protocol/bosses.ts";
import { fetchBosses } from "../../net/bosses.ts";
import { useAddressParam } from "../../platform/address-params.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { scrollToPressed } from "../../ui/scroll-to-pressed.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { BossEmblem } from "../../widgets/bosses/boss-art.tsx";
import { FightButtons } from "../../widgets/bosses/fight-buttons.tsx";
import { BossSheet } from "./boss-sheet.tsx";

export function BossesTab() {
  const { value, failure, retry } = useLoaded(fetchBosses);
  if (failure) return <LoadFailed failure={failure} onRetry={retry} />;
  return value ? <BossBrowser bosses={value} /> : <Loading />;
}

function BossBrowser({ bosses }: { bosses: ListedBoss[] }) {
  const [id, setId] = useAddressParam("boss", String);
  const boss = bosses.find((each) => each.id === id) ?? bosses[0];
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => scrollToPressed(list.current), [boss?.id]);
  if (!boss) return null;
  return (
    <div class="creatures boss-browser">
      <nav ref={list}>
        {bosses.map((each) => (
          <Button
            key={each.id}
            look="bare"
            testId={`sheet-${each.id}`}
            pressed={each === boss}
            onPress={() => setId(each.id)}
          >
            <BossEmblem boss={each} />
            <span class="clipped">{inLanguage(each.names)}</span>
          </Button>
        ))}
      </nav>
      <BossSheet key={boss.id} boss={boss} />
      <FightButtons boss={boss} />
    </div>
  );
}
