import { finalTargetId } from "../../../shared/wilds/campaign.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { campaignEncounters, campaignScore, type CampaignEncounter } from "./campaign.ts";
import { encounterName } from "./display-names.ts";
import { wildsTexts } from "./texts.ts";
import { ValleyMap } from "./valley-map.tsx";
import type { WildsProps } from "./wilds-props.ts";

const ICONS: Record<CampaignEncounter["state"] | "next", IconName> = {
  won: "check",
  open: "sword",
  locked: "lock",
  next: "flag",
};

/** The map, and the campaign's encounters in the order of the path. */
export function JournalDialog({
  onClose,
  onEpilogue,
  ...scope
}: WildsProps & Record<"onClose" | "onEpilogue", () => void>) {
  const t = wildsTexts().journal;
  const { content, outlook } = scope;
  const chapters = campaignEncounters(content, outlook.standings);
  const next = content.targets[outlook.goal ?? ""]?.encounter;
  const extras = chapters.filter(({ optional }) => optional);
  const isFinished = outlook.standings[finalTargetId(content) ?? ""]?.beaten;
  const list = (listed: CampaignEncounter[]) => (
    <ol>
      {listed.map((chapter) => {
        const state = chapter.encounter === next ? "next" : chapter.state;
        return (
          <li key={chapter.encounter} class={`row ${state}`}>
            <Icon name={ICONS[state]} />
            <span>{encounterName(content, chapter.encounter)}</span>
            <span class="spoken">{t.states[state]}</span>
          </li>
        );
      })}
    </ol>
  );
  return (
    <Dialog
      title={t.title}
      onClose={onClose}
      action={<b data-testid="campaign">{t.won(...campaignScore(chapters))}</b>}
    >
      <div class="journal">
        <ValleyMap {...scope} />
        <div class="chapters">
          <p class="legend quiet">
            {(["me", "goal", "fire"] as const).map((sign) => (
              <span key={sign} class={sign}>
                {t.legend[sign]}
              </span>
            ))}
          </p>
          {isFinished && (
            <Button icon="crown" testId="read-epilogue" onPress={onEpilogue}>
              {t.epilogue}
            </Button>
          )}
          {chapters.length === 0 && <p class="quiet">{t.empty}</p>}
          {list(chapters.filter(({ optional }) => !optional))}
          {extras.length > 0 && <h3 class="quiet">{t.optional}</h3>}
          {extras.length > 0 && list(extras)}
        </div>
      </div>
    </Dialog>
  );
}
