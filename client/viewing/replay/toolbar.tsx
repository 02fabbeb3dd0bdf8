import { useRef, useState } from "preact/hooks";
import { replayPath } from "../../../shared/protocol/pages.ts";
import { REPLAY_EXTENSION } from "../../../shared/replay/index.ts";
import { copyFromField } from "../../platform/device.ts";
import { downloadFile } from "../../platform/download.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ExtraIcon } from "../../ui/extra-icon.tsx";
import { toast } from "../../ui/toast.tsx";
import { inSendersLanguage } from "../../widgets/room/invitation.ts";
import { ResultCardButton } from "../../widgets/room/result-card.tsx";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import type { LoadedReplay } from "./load.ts";
import { replayTexts } from "./texts.ts";

interface Props extends LoadedReplay {
  /** It came from this server, so it has a link. */
  isStored: boolean;
  onOpenFile: () => void;
  onBack: () => void;
}

/** Download, link, settings and the way out. */
export function ReplayToolbar({ replay, bytes, isStored, onOpenFile, onBack }: Props) {
  const t = replayTexts();
  const { invite, menu, close } = texts.value;
  const [dialog, setDialog] = useState<"settings" | "link">();
  const field = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState("");
  const subject =
    replay.kind !== "raid" ? replay.kind : replay.run ? "descent" : `raid-${replay.encounter.id}`;
  const name = `downworld-${subject}-${replay.id}${REPLAY_EXTENSION}`;

  async function copy(): Promise<void> {
    // The address has the moment, and the hero that the camera follows.
    const atMoment = inSendersLanguage(location.origin + replayPath(replay.id) + location.search);
    setLink(atMoment);
    if (field.current) field.current.value = atMoment;
    const isCopied = field.current && (await copyFromField(field.current));
    // Or the field would keep the keys.
    field.current?.blur();
    if (isCopied) toast(invite.copied);
    else setDialog("link");
  }

  return (
    <div class="replay-tools scaled">
      <Button
        label={t.download}
        testId="download"
        onPress={() => downloadFile(name, bytes, "application/octet-stream")}
      >
        <ExtraIcon name="download" />
      </Button>
      <Button
        label={isStored ? t.copyLink : t.openFile}
        testId={isStored ? "copy-link" : "open-file"}
        onPress={isStored ? () => void copy() : onOpenFile}
      >
        <ExtraIcon name={isStored ? "link" : "file"} />
      </Button>
      {isStored && <ResultCardButton replayId={replay.id} />}
      <Button icon="sliders" label={menu} testId="menu" onPress={() => setDialog("settings")} />
      <Button icon="close" label={close} testId="back" onPress={onBack} />
      <input class="spoken" readOnly value={link} tabIndex={-1} aria-hidden="true" ref={field} />
      {dialog === "settings" && <SettingsDialog onClose={() => setDialog(undefined)} />}
      {dialog === "link" && (
        <Dialog title={invite.copyByHand} onClose={() => setDialog(undefined)}>
          <input type="text" readOnly value={link} aria-label={t.copyLink} />
        </Dialog>
      )}
    </div>
  );
}
