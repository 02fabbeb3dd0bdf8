import { GLOW_NAMES, GLOWS, type Glow } from "../../../shared/content/looks.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ask } from "../../net/profile.ts";
import { profileTexts } from "./texts.ts";
import { PriceTag, Till } from "./till.tsx";
import type { ProfileProps } from "./use-profile.ts";

function Tag({ glow, profile }: { glow: Glow; profile: Profile }) {
  const t = profileTexts();
  if (profile.look.glow === glow)
    return (
      <small class="row worn">
        <Icon name="check" /> {t.worn}
      </small>
    );
  if (profile.glows.includes(glow)) return <small>{t.owned}</small>;
  return <PriceTag offer={GLOWS[glow]} profile={profile} />;
}

/** A tap puts on a glow that is owned, and only tries on one that is not. */
export function GlowShop({
  profile,
  onProfile,
  onLook,
  tried,
  onTry,
}: ProfileProps & { tried: Glow; onTry: (glow: Glow | undefined) => void }) {
  const t = profileTexts();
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
            {t.glows[glow]}
            <Tag glow={glow} profile={profile} />
          </Button>
        ))}
      </div>
      {profile.glows.includes(tried) ? (
        <p class="till quiet">{t.glowHelp}</p>
      ) : (
        <Till
          {...{ profile, onProfile }}
          offer={GLOWS[tried]}
          name={t.glows[tried]}
          pay={() => ask<Profile>("/buy", { glow: tried })}
        />
      )}
    </div>
  );
}
