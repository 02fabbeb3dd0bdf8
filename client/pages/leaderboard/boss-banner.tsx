import { useState } from "preact/hooks";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import { fetchBosses } from "../../net/bosses.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { BossEmblem } from "../../widgets/bosses/boss-art.tsx";
import { BossPicker } from "../../widgets/bosses/boss-picker.tsx";
import { nameOfBossId } from "../../widgets/bosses/texts.ts";

/** Says whose board it is, and opens the picker. */
export function BossBanner({ id, onChoose }: { id: string; onChoose: (id: string) => void }) {
  const { value: bosses, failure } = useLoaded(fetchBosses, id);
  const [isPicking, setPicking] = useState(false);
  const boss = bosses?.find((each) => each.id === id);
  return (
    <div class="boss-banner" data-arena={arenaThemeOf(boss ?? {})}>
      <Button testId="choose-boss" onPress={() => setPicking(true)}>
        {boss && <BossEmblem boss={boss} />}
        <b class="clipped">{(bosses ?? failure) && nameOfBossId(id, bosses)}</b>
        <small>{texts.value.otherBosses}</small>
        <Icon name="down" />
      </Button>
      {isPicking && <BossPicker chosen={id} onChoose={onChoose} onClose={() => setPicking(false)} />}
    </div>
  );
}
