import { useState } from "preact/hooks";
import { purchaseRefusal, type Profile } from "../../../shared/protocol/profile.ts";
import { sound } from "../../audio/sound.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { toastProfileError } from "../../ui/profile-error.ts";
import { toast } from "../../ui/toast.tsx";
import { profileTexts } from "./texts.ts";
import type { ProfileTabProps } from "./use-profile.ts";

interface OfferProps {
  offer: { price: number; level: number };
  profile: Profile;
}

/** The price, or the level that comes before it. */
export function PriceTag({ offer, profile }: OfferProps) {
  const obstacle = purchaseRefusal(offer, profile);
  if (obstacle === "level-too-low")
    return (
      <small class="row">
        <Icon name="lock" /> {profileTexts().level(offer.level)}
      </small>
    );
  return (
    <small class={`row ${obstacle ? "" : "within-reach"}`}>
      <Icon name="coin" /> {formatNumber(offer.price)}
    </small>
  );
}

interface Props extends OfferProps, Pick<ProfileTabProps, "onProfile"> {
  name: string;
  pay: () => Promise<Profile>;
}

/** Buys one item, or says why it cannot be bought. */
export function PurchaseButton({ offer, name, pay, profile, onProfile }: Props) {
  const [isPaying, setPaying] = useState(false);
  const t = profileTexts();

  async function buy(): Promise<void> {
    setPaying(true);
    try {
      onProfile(await pay());
      toast(t.bought(name));
      sound.cue("ping");
    } catch (error) {
      toastProfileError(error);
    }
    setPaying(false);
  }
  const { price, level } = offer;
  const obstacle = purchaseRefusal(offer, profile);
  const advice = {
    "level-too-low": t.needsLevel(level),
    "not-enough-gold": t.needsGold(price - profile.gold),
  };
  return (
    <div class="till">
      <p class="quiet">{obstacle ? advice[obstacle] : t.affordable(profile.gold - price)}</p>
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
