import { useEffect, useState } from "preact/hooks";
import { leaveRoom } from "../../../net/current-room.ts";
import type { RoomSession } from "../../../net/room-session.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { SettingsDialog } from "../../../widgets/settings/settings-dialog.tsx";
import type { BrawlFeed } from "../feed.ts";
import { RulesDialog } from "../rules-dialog.tsx";
import { brawlTexts } from "../texts.ts";
import { BugReportDialog } from "./bug-report-dialog.tsx";

interface Props {
  roomSession: RoomSession;
  feed: BrawlFeed;
  /** Only for the host. */
  onEdit: (() => void) | undefined;
}

export function BrawlMenu({ roomSession, feed, onEdit }: Props) {
  const t = brawlTexts();
  const playback = feed.playback.value;
  const [dialog, setDialog] = useState<"menu" | "rules" | "report" | "settings">();
  const close = () => setDialog(undefined);
  useEffect(close, [roomSession.reconnecting.value]);
  function restart(): void {
    roomSession.send("restart");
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
                <Button icon="undo" disabled={!playback} onPress={restart}>
                  {t.arena.restart}
                </Button>
              </>
            )}
            <Button icon="book" testId="rules" onPress={() => setDialog("rules")}>
              {t.rules}
            </Button>
            <Button
              icon="careful"
              testId="copy-report"
              disabled={!playback}
              onPress={() => setDialog("report")}
            >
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
      {dialog === "report" && playback && <BugReportDialog playback={playback} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </>
  );
}
