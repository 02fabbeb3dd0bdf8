import { useState } from "preact/hooks";
import {
  COSMETIC_SLOTS,
  COSMETICS,
  cosmeticsFor,
  type Cosmetic,
  type CosmeticTerms,
} from "../../../shared/content/cosmetics.ts";
import { GLOW_NAMES, WEAPON_GLOWS, type HeroLook, type WeaponGlow } from "../../../shared/content/looks.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { featGoal, titleName } from "../../widgets/feats/texts.ts";
import { PriceTag, PurchaseButton } from "./purchase-button.tsx";
import { profileTexts } from "./texts.ts";
import type { ProfileTabProps } from "./use-profile.ts";

const SLOTS = ["glow", ...COSMETIC_SLOTS] as const;
type Slot = (typeof SLOTS)[number];

interface Item extends Omit<CosmeticTerms, "slot"> {
  /** Empty for nothing in that slot. */
  id: string;
  name: string;
  isOwned: boolean;
  colour?: string;
  buy?: () => Promise<Profile>;
}

function itemsFor(slot: Slot, { glows, cosmetics }: Profile): Item[] {
  const t = profileTexts();
  const glowItem = (glow: WeaponGlow): Item => ({
    ...{ ...WEAPON_GLOWS[glow], id: glow, name: t.glows[glow], isOwned: glows.includes(glow) },
    buy: () => profileRequest("/buy", { glow }),
  });
  const cosmeticItem = (cosmetic: Cosmetic): Item => ({
    ...{
      ...COSMETICS[cosmetic],
      id: cosmetic,
      name: t.cosmetics[cosmetic],
      isOwned: cosmetics.includes(cosmetic),
    },
    buy: () => profileRequest("/cosmetic", { cosmetic }),
  });
  return slot === "glow"
    ? GLOW_NAMES.map(glowItem)
    : [{ id: "", name: t.plain, isOwned: true }, ...cosmeticsFor(slot).map(cosmeticItem)];
}

function Status({ item, isWorn, profile }: { item: Item; isWorn: boolean; profile: Profile }) {
  const t = profileTexts();
  const { price, level = 1, feat } = item;
  if (isWorn)
    return (
      <small class="row worn">
        <Icon name="check" /> {t.worn}
      </small>
    );
  if (item.isOwned) return <small>{t.owned}</small>;
  if (price) return <PriceTag offer={{ price, level }} profile={profile} />;
  return (
    <small class="row">
      <Icon name="lock" /> {feat ? t.feat : t.level(level)}
    </small>
  );
}

interface Props extends ProfileTabProps {
  /** What the portrait is trying on. */
  previewed: Partial<HeroLook>;
  onPreview: (look: Partial<HeroLook>) => void;
}

/** A tap puts on what is owned, and only tries on what is not. */
export function Wardrobe({ profile, onProfile, onLook, previewed, onPreview }: Props) {
  const t = profileTexts();
  const [slot, setSlot] = useState<Slot>("glow");
  const items = itemsFor(slot, profile);
  const worn = profile.look[slot] ?? "";
  const chosen = items.find(({ id }) => id === (previewed[slot] ?? worn));
  function choose({ id, isOwned }: Item): void {
    onPreview({ [slot]: id });
    if (isOwned) onLook({ [slot]: id });
  }
  function showSlot(next: Slot): void {
    setSlot(next);
    onPreview({});
  }
  const { price, level = 1, feat, buy, isOwned = true, name = "" } = chosen ?? {};
  return (
    <div class="wardrobe">
      <Tabs
        label={t.tabs.glows}
        options={SLOTS}
        value={slot}
        onChange={showSlot}
        renderOption={(each) => t.slots[each]}
      />
      <div class="tabs wares">
        {items.map((item) => (
          <Button
            key={item.id}
            testId={`${slot}-${item.id || "none"}`}
            pressed={item === chosen}
            onPress={() => choose(item)}
          >
            {item.colour && <span class="gem" style={{ "--glow": item.colour }} />}
            <span>
              {item.name}
              <Status {...{ item, profile }} isWorn={item.id === worn} />
            </span>
          </Button>
        ))}
      </div>
      {!isOwned && price && buy ? (
        <PurchaseButton {...{ profile, onProfile, name }} offer={{ price, level }} pay={buy} />
      ) : (
        <p class="till quiet" role="status">
          {isOwned ? t.glowHelp : feat ? `${titleName(feat)} · ${featGoal(feat)}` : t.atLevel(level)}
        </p>
      )}
    </div>
  );
}
