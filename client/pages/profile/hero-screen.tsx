import "./hero-screen.css";
import { useState } from "preact/hooks";
import { MAX_LEVEL, XP_PER_LEVEL } from "../../../shared/combat/levels.ts";
import { WEAPON_GLOWS, type HeroLook } from "../../../shared/content/looks.ts";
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
import { featGoal, titleName } from "../../widgets/feats/texts.ts";
import { ModelView } from "../../widgets/model-view.tsx";
import { OwnRecords } from "../../widgets/records/own-records.tsx";
import { DataTab } from "./data-tab.tsx";
import { FeatProgress, FeatsTab, nearestFeats } from "./feats-tab.tsx";
import { HistoryTab } from "./history-tab.tsx";
import { LookTab } from "./look-tab.tsx";
import { profileTexts } from "./texts.ts";
import { useProfile } from "./use-profile.ts";
import { Wardrobe } from "./wardrobe.tsx";
import { WeatherMachineShop } from "./weather-machine-shop.tsx";

const TABS = ["hero", "glows", "feats", "machine", "records", "duels", "data"] as const;

function Portrait({ profile, previewed }: { profile: Profile; previewed: Partial<HeroLook> }) {
  const { level, xp, gold, banned } = profile;
  const look = { ...profile.look, ...previewed };
  const { glow, title } = look;
  const [nearest] = nearestFeats(profile);
  const t = profileTexts();
  const { classes, races } = heroTexts.value;
  return (
    <section class="portrait" style={{ "--glow": WEAPON_GLOWS[glow].colour }}>
      <ModelView
        model={look.heroClass}
        look={look}
        motion={previewed.pose === undefined ? undefined : "cheer"}
        label={`${classes[look.heroClass]}, ${races[look.race]}, ${t.glows[glow]}`}
      />
      <p class="row purse" title={t.goldLabel}>
        <Icon name="coin" /> <b data-testid="gold">{formatNumber(gold)}</b>
      </p>
      <h2 class="clipped" dir="auto">
        {guestName.value}
      </h2>
      {title && (
        <p class="hero-title" data-testid="title">
          {titleName(title)}
        </p>
      )}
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
      {nearest && (
        <p class="quiet nearest" data-testid="nearest-feat">
          {t.next(featGoal(nearest))} <FeatProgress feat={nearest} profile={profile} />
        </p>
      )}
    </section>
  );
}

export default function HeroScreen({ onBack }: PageProps) {
  const [tab = "hero", setTab] = useAddressParam("tab", parseOneOf(TABS));
  const [previewed, setPreviewed] = useState<Partial<HeroLook>>({});
  const { profile, failure, retry, ...actions } = useProfile();
  const title = pageTitle("hero");
  const tabs = profile && (
    <Tabs
      label={title}
      options={TABS}
      value={tab}
      onChange={(next) => {
        setTab(next);
        setPreviewed({});
      }}
      renderOption={(name) => profileTexts().tabs[name]}
    />
  );

  return (
    <Page title={title} onBack={onBack} coversScene action={tabs} class="hero-screen" testId="hero-screen">
      {!profile && (failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />)}
      {profile && (
        <div class="hero-sheet">
          <Portrait profile={profile} previewed={tab === "glows" ? previewed : {}} />
          <section key={tab} class="hero-tab">
            {tab === "hero" && <LookTab profile={profile} {...actions} />}
            {tab === "glows" && (
              <Wardrobe profile={profile} {...actions} previewed={previewed} onPreview={setPreviewed} />
            )}
            {tab === "feats" && <FeatsTab profile={profile} {...actions} />}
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
