import { useEffect, useState } from "preact/hooks";
import { leaveRoom } from "../../app/navigation.ts";
import { texts } from "../../i18n/index.ts";
import type { Stay } from "../../room/stay.ts";
import { SettingsDialog } from "../../settings/settings-dialog.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { BrawlFeed } from "../feed.ts";
import { RulesDialog } from "../rules-dialog.tsx";
import { brawlTexts } from "../texts.ts";
import { ReportDialog } from "./report-dialog.tsx";

interface Props {
  stay: Stay;
  feed: BrawlFeed;
  /** Only for the host. */
  onEdit: (() => void) | undefined;
}

export function Menu({ stay, feed, onEdit }: Props) {
  const t = brawlTexts();
  const show = feed.show.value;
  const [dialog, setDialog] = useState<"menu" | "rules" | "report" | "settings">();
  const close = () => setDialog(undefined);
  useEffect(close, [stay.reconnecting.value]);
  function restart(): void {
    stay.link.send("restart");
    close();
  }
  return (
    <>
      <Button icon="menu" label={texts.value.menu} testId="menu" onPress={() => setDialog("menu")} />
      {dialog === "menu" && (
        <Dialog title={t.title} onClose={close}>
          <div class="brawl-menu">
            {onEdit && (
              <>
                <Button icon="quill" testId="edit" onPress={onEdit}>
                  {t.arena.edit}
                </Button>
                <Button icon="undo" disabled={!show} onPress={restart}>
                  {t.arena.restart}
                </Button>
              </>
            )}
            <Button icon="book" testId="rules" onPress={() => setDialog("rules")}>
              {t.rules}
            </Button>
            <Button icon="careful" testId="copy-report" disabled={!show} onPress={() => setDialog("report")}>
              {t.report.action}
            </Button>
            <Button icon="sliders" onPress={() => setDialog("settings")}>
              {texts.value.settings.title}
            </Button>
            <Button icon="back" testId="leave" onPress={leaveRoom}>
              {t.arena.leave}
            </Button>
          </div>
        </Dialog>
      )}
      {dialog === "rules" && <RulesDialog onClose={close} />}
      {dialog === "report" && show && <ReportDialog show={show} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </>
  );
}
