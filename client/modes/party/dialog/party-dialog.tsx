import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { PARTY_SIZE } from "../../../../shared/party/options.ts";
import { bidiIsolate, texts } from "../../../platform/language/index.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Toggle } from "../../../ui/fields.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { AccessToggles } from "../../../widgets/room/access-toggles.tsx";
import { attends, nameIn, type PartyProps } from "../members.tsx";
import { Standings, TonightsPoints } from "../standings.tsx";
import { partyTexts } from "../texts.ts";
import { ActivityPicker } from "./activity-picker.tsx";
import { People } from "./people.tsx";

type Tab = keyof ReturnType<typeof partyTexts>["tabs"];

interface Props extends PartyProps {
  /** The host's, while the party raids. They are passed in, since one mode does not import another. */
  raidTools: ComponentChildren;
  onClose: () => void;
}

function Play({ party, view, raidTools, onClose }: Props) {
  const t = partyTexts();
  const [me, isHost] = [party.me.value, party.isHost.value];
  const { host } = view.settings;
  return (
    <div class="columns">
      <div class="stack">
        {isHost ? (
          <ActivityPicker {...{ party, view }} onChosen={onClose} />
        ) : (
          host >= 0 && <p>{t.hostPicks(bidiIsolate(nameIn(view, host)))}</p>
        )}
        {me && (
          <Toggle label={t.sitOut} value={me.sitsOut} onChange={(out) => party.send("sitOut", { out })} />
        )}
      </div>
      <div class="stack">{(isHost && raidTools) || <TonightsPoints view={view} most={8} me={me?.id} />}</div>
    </div>
  );
}

function Options({ party, view: { settings } }: PartyProps) {
  const { options: t, notKept } = partyTexts();
  return (
    <>
      <div class="columns">
        <AccessToggles room={settings} sender={party} />
        <Toggle
          label={t.approval}
          value={settings.needsApproval}
          onChange={(required) => party.send("approval", { required })}
        />
        <div>
          <Toggle
            label={t.audience}
            value={settings.audiencePlays}
            onChange={(plays) => party.send("audience", { plays })}
          />
          <p class="quiet">{t.audienceHelp}</p>
        </div>
      </div>
      {!settings.isKept && <p role="alert">{notKept}</p>}
    </>
  );
}

export function PartyDialog(props: Props) {
  const { party, view, onClose } = props;
  const t = partyTexts();
  const tabs: Tab[] = ["play", "people", "standings", ...(party.isHost.value ? (["options"] as const) : [])];
  const [chosen, setTab] = useState<Tab>("play");
  const tab = tabs.includes(chosen) ? chosen : "play";
  const title = `${texts.value.host.title} ${view.members.filter(attends).length}/${PARTY_SIZE.attending}`;
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="party-dialog" data-testid="party-dialog">
        <Tabs
          label={title}
          options={tabs}
          value={tab}
          onChange={setTab}
          renderOption={(name) => t.tabs[name]}
        />
        {tab === "play" && <Play {...props} />}
        {tab === "people" && <People {...{ party, view }} />}
        {tab === "standings" && <Standings view={view} me={party.me.value} />}
        {tab === "options" && <Options {...{ party, view }} />}
      </div>
    </Dialog>
  );
}
