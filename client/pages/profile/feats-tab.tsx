import { FEAT_NAMES, featProgress, FEATS, type Feat } from "../../../shared/content/feats.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { featGoal, titleName } from "../../widgets/feats/texts.ts";
import { profileTexts } from "./texts.ts";
import type { ProfileTabProps } from "./use-profile.ts";

/** These count difficulties, so "1/2" would say nothing. */
const GRADED: readonly string[] = ["yeti", "dragon", "golem", "tidecoil", "noFall", "alone"];

/** Those that are not earned yet, the nearest first. A first boss comes before all the rest. */
export function nearestFeats(profile: Profile): Feat[] {
  const nearness = (feat: Feat) => {
    const { count, needed } = featProgress(feat, profile);
    return feat === "blooded" ? 1 : count / needed;
  };
  return FEAT_NAMES.filter((feat) => !profile.feats.includes(feat)).sort((a, b) => nearness(b) - nearness(a));
}

export function FeatProgress({ feat, profile }: { feat: Feat; profile: Profile }) {
  const { count, needed } = featProgress(feat, profile);
  if (needed === 1 || GRADED.includes(FEATS[feat][0])) return null;
  return <small class="feat-count">{`${count}/${needed}`}</small>;
}

const FeatWords = ({ feat }: { feat: Feat }) => (
  <span>
    {titleName(feat)}
    <small>{featGoal(feat)}</small>
  </span>
);

/** A tap on a feat that is earned wears its title, or takes it off. */
export function FeatsTab({ profile, onLook }: ProfileTabProps) {
  const t = profileTexts();
  const { feats, look } = profile;
  const toEarn = nearestFeats(profile).map((feat) => (
    <p key={feat} class="feat-row" data-testid={`feat-${feat}`}>
      <Icon name="lock" />
      <FeatWords feat={feat} />
      <FeatProgress {...{ feat, profile }} />
    </p>
  ));
  return (
    <div class="feats-tab">
      {toEarn.length > 0 && <h3>{t.nearest}</h3>}
      {toEarn.slice(0, 2)}
      <h3>{t.earned(feats.length, FEAT_NAMES.length)}</h3>
      {feats.length === 0 && <p class="quiet">{t.noFeats}</p>}
      {feats.map((feat) => (
        <Button
          key={feat}
          class="feat-row"
          icon={look.title === feat ? "check" : "crown"}
          testId={`title-${feat}`}
          pressed={look.title === feat}
          onPress={() => onLook({ title: look.title === feat ? "" : feat })}
        >
          <FeatWords feat={feat} />
        </Button>
      ))}
      {toEarn.length > 2 && <h3>{t.later}</h3>}
      {toEarn.slice(2)}
    </div>
  );
}
