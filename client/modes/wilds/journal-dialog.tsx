import { finalTargetId } from "../../../shared/wilds/campaign.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { campaignEncounters, campaignScore, type CampaignEncounter } from "./campaign.ts";
import { encounterName } from "./display-names.ts";
import { wildsTexts } from "./texts.ts";
import { ValleyMap } from "./valley-map.tsx";
import type { WildsProps } from "./wilds-props.ts";
import type { IconName } from "../../platform/icon-paths.ts";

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
  ...wilds
}: WildsProps & Record<"onClose" | "onEpilogue", () => void>) {
  const t = wildsTexts().journal;
  const { content, status } = wilds;
  const encounters = campaignEncounters(content, status.standings);
  const next = content.targets[status.goal ?? ""]?.encounter;
  const extras = encounters.filter(({ optional }) => optional);
  const isFinished = status.standings[finalTargetId(content) ?? ""]?.beaten;
  const list = (listed: CampaignEncounter[]) => (
    <ol>
      {listed.map((entry) => {
        const state = entry.encounter === next ? "next" : entry.state;
        return (
          <li key={entry.encounter} class={`row ${state}`}>
            <Icon name={ICONS[state]} />
            <span>{encounterName(content, entry.encounter)}</span>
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
      action={<b data-testid="campaign">{t.won(...campaignScore(encounters))}</b>}
    >
      <div class="journal">
        <ValleyMap {...wilds} />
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
          {encounters.length === 0 && <p class="quiet">{t.empty}</p>}
          {list(encounters.filter(({ optional }) => !optional))}
          {extras.length > 0 && <h3 class="quiet">{t.optional}</h3>}
          {extras.length > 0 && list(extras)}
        </div>
      </div>
    </Dialog>
  );
}
