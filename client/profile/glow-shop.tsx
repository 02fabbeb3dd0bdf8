import { useState } from "preact/hooks";
import { GLOW_NAMES, GLOWS, type Glow } from "../../shared/content/looks.ts";
import { obstacleTo, type Profile } from "../../shared/protocol/profile.ts";
import { sound } from "../app/sound.ts";
import { formatNumber } from "../i18n/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { toast } from "../ui/toast.tsx";
import { ask } from "./profile.ts";
import { profileTexts } from "./texts.ts";
import type { ProfileProps } from "./use-profile.ts";
import { complain } from "./wording.ts";

interface Offer {
  glow: Glow;
  profile: Profile;
}

function Tag({ glow, profile }: Offer) {
  const t = profileTexts();
  const { price, level } = GLOWS[glow];
  if (profile.look.glow === glow)
    return (
      <small class="row worn">
        <Icon name="check" /> {t.worn}
      </small>
    );
  if (profile.glows.includes(glow)) return <small>{t.owned}</small>;
  const obstacle = obstacleTo(GLOWS[glow], profile);
  if (obstacle === "level-too-low")
    return (
      <small class="row">
        <Icon name="lock" /> {t.level(level)}
      </small>
    );
  return (
    <small class={`row ${obstacle ? "" : "within-reach"}`}>
      <Icon name="coin" /> {formatNumber(price)}
    </small>
  );
}

function Till({ glow, profile, onProfile }: Offer & Pick<ProfileProps, "onProfile">) {
  const [isPaying, setPaying] = useState(false);
  const t = profileTexts();
  if (profile.glows.includes(glow)) return <p class="till quiet">{t.glowHelp}</p>;

  async function buy(): Promise<void> {
    setPaying(true);
    try {
      onProfile(await ask<Profile>("/buy", { glow }));
      toast(t.bought(t.glows[glow]));
      sound.cue("ping");
    } catch (error) {
      complain(error);
    }
    setPaying(false);
  }
  const { price, level } = GLOWS[glow];
  const obstacle = obstacleTo(GLOWS[glow], profile);
  const advice = {
    "level-too-low": t.needsLevel(level),
    "not-enough-gold": t.needsGold(formatNumber(price - profile.gold)),
  };
  return (
    <div class="till">
      <p class="quiet">{obstacle ? advice[obstacle] : t.affordable(formatNumber(profile.gold - price))}</p>
      <Button
        look="gold"
        testId="buy"
        disabled={isPaying || obstacle !== undefined}
        onPress={() => void buy()}
      >
        {t.buy} <Icon name="coin" /> {formatNumber(price)}
      </Button>
    </div>
  );
}

/** A tap puts on a glow that is owned, and only tries on one that is not. */
export function GlowShop({
  profile,
  onProfile,
  onLook,
  tried,
  onTry,
}: ProfileProps & { tried: Glow; onTry: (glow: Glow | undefined) => void }) {
  function choose(glow: Glow): void {
    const isOwned = profile.glows.includes(glow);
    onTry(isOwned ? undefined : glow);
    if (isOwned) onLook({ glow });
  }
  return (
    <div class="glow-shop">
      <div class="tabs glows">
        {GLOW_NAMES.map((glow) => (
          <Button key={glow} testId={`glow-${glow}`} pressed={glow === tried} onPress={() => choose(glow)}>
            <span class="gem" style={{ "--glow": GLOWS[glow].colour }} />
            {profileTexts().glows[glow]}
            <Tag glow={glow} profile={profile} />
          </Button>
        ))}
      </div>
      <Till glow={tried} profile={profile} onProfile={onProfile} />
    </div>
  );
}
