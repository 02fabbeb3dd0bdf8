import type { ListedBoss } from "../../../shared/protocol/bosses.ts";
import type { RaidRecord } from "../../../shared/protocol/profile.ts";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { formatDuration, texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { BossArt } from "./boss-art.tsx";
import { bossTexts } from "./texts.ts";

interface Props {
  boss: ListedBoss;
  best: RaidRecord | undefined;
  isChosen: boolean;
  onPress: () => void;
}

export const BossCard = ({ boss, best, isChosen, onPress }: Props) => (
  <li data-arena={arenaThemeOf(boss)}>
    <Button class="boss-card" testId={`boss-${boss.id}`} pressed={isChosen} onPress={onPress}>
      <BossArt boss={boss} />
      <b>{inLanguage(boss.names)}</b>
      <span class="about">{boss.about && inLanguage(boss.about)}</span>
      <span class="boss-tags">
        {best && (
          <small class="own-best" title={bossTexts().ownBest} data-testid="own-best">
            <Icon name="trophy" /> {formatDuration(best.ms / 1000)}{" "}
            {texts.value.difficulties[best.difficulty]}
          </small>
        )}
        {!boss.builtIn && <small>{bossTexts().custom}</small>}
      </span>
    </Button>
  </li>
);
