import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RoomMembership } from "../../net/room-session.ts";
import { copyWithoutShowing, toggleFullScreen } from "../../platform/device.ts";
import { texts } from "../../platform/language/index.ts";
import { goToLiveList } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { toast } from "../../ui/toast.tsx";
import { inSendersLanguage, invitationOf } from "../../widgets/room/invitation.ts";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import { hiddenItems, setItemHidden, type HideableItem } from "./streamer-privacy.ts";
import { tvTexts } from "./texts.ts";

const SHOWN_MS = 3000;
const INPUT_EVENTS = ["pointermove", "pointerup", "keydown"];

function useHasRecentInput(): boolean {
  const [hasRecentInput, setHasRecentInput] = useState(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wake(): void {
      setHasRecentInput(true);
      clearTimeout(timer);
      timer = setTimeout(() => setHasRecentInput(false), SHOWN_MS);
    }
    for (const sign of INPUT_EVENTS) addEventListener(sign, wake);
    return () => {
      clearTimeout(timer);
      for (const sign of INPUT_EVENTS) removeEventListener(sign, wake);
    };
  }, []);
  return hasRecentInput;
}

/** The buttons and the cursor show only after recent input. */
export function TvControls({
  membership,
  children,
}: {
  membership?: RoomMembership;
  children?: ComponentChildren;
}) {
  const t = tvTexts();
  const hasRecentInput = useHasRecentInput();
  const [isSettingsOpen, setIsSettingsOpen] = useState(false);
  const invitation = membership && invitationOf(membership);
  const copy = async (link: string) =>
    toast((await copyWithoutShowing(inSendersLanguage(link))) ? texts.value.invite.copied : t.notCopied);
  const toggle = (item: HideableItem, label: string) => (
    <Toggle
      label={label}
      value={hiddenItems.value.includes(item)}
      onChange={(is) => setItemHidden(item, is)}
    />
  );
  return (
    <>
      <nav
        class={`panel screen-controls ${hasRecentInput || isSettingsOpen ? "" : "resting"}`}
        data-testid="screen-controls"
      >
        {toggle("code", t.hideCode)}
        {toggle("names", t.hideNames)}
        {invitation && (
          <Button onPress={() => void copy(invitation.joinLink ?? invitation.watchLink)}>{t.copyLink}</Button>
        )}
        {children}
        <Button icon="screen" label={t.fullScreen} onPress={toggleFullScreen} />
        <Button icon="sliders" label={texts.value.settings.title} onPress={() => setIsSettingsOpen(true)} />
        <Button onPress={goToLiveList}>{t.leave}</Button>
      </nav>
      {isSettingsOpen && <SettingsDialog onClose={() => setIsSettingsOpen(false)} />}
    </>
  );
}
