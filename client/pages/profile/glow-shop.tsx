import { GLOW_NAMES, WEAPON_GLOWS, type WeaponGlow } from "../../../shared/content/looks.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { PriceTag, PurchaseButton } from "./purchase-button.tsx";
import { profileTexts } from "./texts.ts";
import type { ProfileTabProps } from "./use-profile.ts";

function GlowStatus({ glow, profile }: { glow: WeaponGlow; profile: Profile }) {
  const t = profileTexts();
  if (profile.look.glow === glow)
    return (
      <small class="row worn">
        <Icon name="check" /> {t.worn}
      </small>
    );
  if (profile.glows.includes(glow)) return <small>{t.owned}</small>;
  return <PriceTag offer={WEAPON_GLOWS[glow]} profile={profile} />;
}

/** A tap puts on a glow that is owned, and only tries on one that is not. */
export function GlowShop({
  profile,
  onProfile,
  onLook,
  previewed,
  onPreview,
}: ProfileTabProps & { previewed: WeaponGlow; onPreview: (glow: WeaponGlow | undefined) => void }) {
  const t = profileTexts();
  function choose(glow: WeaponGlow): void {
    const isOwned = profile.glows.includes(glow);
    onPreview(isOwned ? undefined : glow);
    if (isOwned) onLook({ glow });
  }
  return (
    <div class="glow-shop">
      <div class="tabs glows">
        {GLOW_NAMES.map((glow) => (
          <Button
            key={glow}
            testId={`glow-${glow}`}
            pressed={glow === previewed}
            onPress={() => choose(glow)}
          >
            <span class="gem" style={{ "--glow": WEAPON_GLOWS[glow].colour }} />
            {t.glows[glow]}
            <GlowStatus glow={glow} profile={profile} />
          </Button>
        ))}
      </div>
      {profile.glows.includes(previewed) ? (
        <p class="till quiet">{t.glowHelp}</p>
      ) : (
        <PurchaseButton
          {...{ profile, onProfile }}
          offer={WEAPON_GLOWS[previewed]}
          name={t.glows[previewed]}
          pay={() => profileRequest<Profile>("/buy", { glow: previewed })}
        />
      )}
    </div>
  );
}
