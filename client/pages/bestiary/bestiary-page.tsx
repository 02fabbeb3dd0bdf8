import "./bestiary-page.css";
import { parseOneOf, useAddressParam } from "../../platform/address-params.ts";
import { Page, type PageProps } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { CreaturesTab } from "./creatures-tab.tsx";
import { GauntletTab } from "./gauntlet-tab.tsx";
import { RankingTab } from "./ranking-tab.tsx";
import { bestiaryTexts } from "./texts.ts";
import { BossesTab } from "./bosses-tab.tsx";

const TABS = ["creatures", "bosses", "gauntlet", "ranking"] as const;

export default function BestiaryPage({ onBack }: PageProps) {
  const [tab = "creatures", setTab] = useAddressParam("tab", parseOneOf(TABS));
  const t = bestiaryTexts();
  const tabs = (
    <Tabs
      label={t.title}
      options={TABS}
      value={tab}
      onChange={setTab}
      renderOption={(name) => t.tabs[name]}
    />
  );
  return (
    <Page title={t.title} onBack={onBack} coversScene action={tabs} class="bestiary" testId="bestiary">
      {tab === "creatures" && <CreaturesTab />}
      {tab === "bosses" && <BossesTab />}
      {tab === "gauntlet" && <GauntletTab />}
      {tab === "ranking" && <RankingTab />}
    </Page>
  );
}
