import "./hero-screen.css";
import { useState } from "preact/hooks";
import { MAX_LEVEL, XP_PER_LEVEL } from "../../../shared/combat/levels.ts";
import { WEAPON_GLOWS, type WeaponGlow } from "../../../shared/content/looks.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { guestName } from "../../net/guest.ts";
import { parseOneOf, useAddressParam } from "../../platform/address-params.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { pageTitle } from "../../platform/language/page-titles.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import { Icon } from "../../ui/icon.tsx";
import { LoadFailed, Loading, Page, type PageProps } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { XpBar } from "../../ui/xp-bar.tsx";
import { ModelView } from "../../widgets/model-view.tsx";
import { OwnRecords } from "../../widgets/records/own-records.tsx";
import { DataTab } from "./data-tab.tsx";
import { GlowShop } from "./glow-shop.tsx";
import { HistoryTab } from "./history-tab.tsx";
import { LookTab } from "./look-tab.tsx";
import { profileTexts } from "./texts.ts";
import { useProfile } from "./use-profile.ts";
import { WeatherMachineShop } from "./weather-machine-shop.tsx";

const TABS = ["hero", "glows", "machine", "records", "duels", "data"] as const;

function Portrait({
  profile: { look, level, xp, gold, banned },
  glow,
}: {
  profile: Profile;
  glow: WeaponGlow;
}) {
  const t = profileTexts();
  const { classes, races } = heroTexts.value;
  return (
    <section class="portrait" style={{ "--glow": WEAPON_GLOWS[glow].colour }}>
      <ModelView
        model={look.heroClass}
        look={{ ...look, glow }}
        label={`${classes[look.heroClass]}, ${races[look.race]}, ${t.glows[glow]}`}
      />
      <p class="row purse" title={t.goldLabel}>
        <Icon name="coin" /> <b data-testid="gold">{formatNumber(gold)}</b>
      </p>
      <h2 class="clipped" dir="auto">
        {guestName.value}
      </h2>
      {banned && (
        <p class="field-error" role="status" data-testid="banned">
          {explainFailure("banned")[0]}
        </p>
      )}
      <p class="row progress">
        <b data-testid="level">{t.level(level)}</b>
        <XpBar level={level} xp={xp} />
        {level < MAX_LEVEL && <small>{`${xp}/${XP_PER_LEVEL} XP`}</small>}
      </p>
    </section>
  );
}

export default function HeroScreen({ onBack }: PageProps) {
  const [tab = "hero", setTab] = useAddressParam("tab", parseOneOf(TABS));
  const [previewed, setPreviewed] = useState<WeaponGlow>();
  const { profile, failure, retry, ...actions } = useProfile();
  const title = pageTitle("hero");
  const tabs = profile && (
    <Tabs
      label={title}
      options={TABS}
      value={tab}
      onChange={setTab}
      renderOption={(name) => profileTexts().tabs[name]}
    />
  );
  const glow = profile && ((tab === "glows" ? previewed : undefined) ?? profile.look.glow);

  return (
    <Page title={title} onBack={onBack} coversScene action={tabs} class="hero-screen" testId="hero-screen">
      {!profile && (failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />)}
      {profile && glow && (
        <div class="hero-sheet">
          <Portrait profile={profile} glow={glow} />
          <section key={tab} class="hero-tab">
            {tab === "hero" && <LookTab profile={profile} {...actions} />}
            {tab === "glows" && (
              <GlowShop profile={profile} {...actions} previewed={glow} onPreview={setPreviewed} />
            )}
            {tab === "machine" && <WeatherMachineShop profile={profile} {...actions} />}
            {tab === "records" && <OwnRecords />}
            {tab === "duels" && <HistoryTab profile={profile} />}
            {tab === "data" && <DataTab profile={profile} {...actions} />}
          </section>
        </div>
      )}
    </Page>
  );
}
