import "./reward-line.css";
import { useEffect } from "preact/hooks";
import { XP_PER_LEVEL } from "../../../shared/combat/levels.ts";
import { FEAT_NAMES } from "../../../shared/content/feats.ts";
import type { Reward } from "../../../shared/protocol/profile.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";
import { setRecoveryKeyOffer } from "../../platform/recovery-key-offer.ts";
import { Icon } from "../../ui/icon.tsx";
import { XpBar } from "../../ui/xp-bar.tsx";
import { newTitlesLine } from "../feats/texts.ts";
import { RecoveryKeyButton } from "../recovery-key/recovery-key-offer.tsx";
import { HOSTS_BOSS_PAYS_EVERY_MS } from "../../../shared/protocol/limits.ts";

const en = {
  saving: "Saving your reward…",
  level: (level: number) => `Lv ${level}`,
  levelUp: (level: number) => `Level ${level}!`,
  record: (rank: number) => `New record: #${rank}`,
  daily: (rank: number) => `#${rank} of the day`,
  tooSoon: (seconds: number) =>
    `No gold or XP: this boss pays only ${seconds}\u00a0s after your last paid raid`,
};
const fr: typeof en = {
  saving: "Sauvegarde de votre butin…",
  level: (level) => `Niv. ${level}`,
  levelUp: (level) => `Niveau ${level}\u00a0!`,
  record: (rank) => `Nouveau record\u00a0: n°\u00a0${rank}`,
  daily: (rank) => `N°\u00a0${rank} du jour`,
  tooSoon: (seconds) =>
    `Ni or ni XP\u00a0: ce boss ne paie que ${seconds}\u00a0s après votre dernier raid payé`,
};

/** A match's reward. It is not shown until it is saved, so none that was seen can be lost. An unpaid duel does not show it. */
export function RewardLine({ reward, isDaily }: { reward: Reward | undefined; isDaily?: boolean }) {
  const words = inLanguage({ en, fr });
  useEffect(() => reward && setRecoveryKeyOffer("due"), [!reward]);
  if (!reward) {
    return (
      <p key="saving" class="row share" role="status" data-testid="saving">
        <span class="spinner small" /> {words.saving}
      </p>
    );
  }
  const feats = FEAT_NAMES.filter((feat) => reward.feats.split(",").includes(feat));
  const levelledUp = reward.levelAfter > reward.levelBefore;
  return (
    <>
      <p key="saved" class="row centred share" role="status" data-testid="reward">
        {reward.gold > 0 && (
          <span class="row gold">
            <Icon name="coin" /> {texts.value.gold(reward.gold)}
          </span>
        )}
        {reward.unpaid ? (
          <span>{words.tooSoon(HOSTS_BOSS_PAYS_EVERY_MS / 1000)}</span>
        ) : (
          reward.xp > 0 && (
            <span class="row">
              <span class="xp">+{reward.xp} XP</span>
              <XpBar
                level={reward.levelBefore}
                from={reward.xpBefore}
                xp={levelledUp ? XP_PER_LEVEL : reward.xpAfter}
              />
              <span class={levelledUp ? "feat" : ""}>
                {(levelledUp ? words.levelUp : words.level)(reward.levelAfter)}
              </span>
            </span>
          )
        )}
        {reward.recordRank > 0 && (
          <span class="row feat">
            <Icon name="trophy" /> {(isDaily ? words.daily : words.record)(reward.recordRank)}
          </span>
        )}
        {feats.length > 0 && (
          <span class="row feat" data-testid="new-feats">
            <Icon name="crown" /> {newTitlesLine(feats)}
          </span>
        )}
      </p>
      <RecoveryKeyButton />
    </>
  );
}
