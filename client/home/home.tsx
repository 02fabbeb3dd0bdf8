import "./home.css";
import { useState } from "preact/hooks";
import { PAGE_NAMES, type PageName } from "../../shared/protocol/pages.ts";
import { fillScreen } from "../app/device.ts";
import { enter } from "../app/navigation.ts";
import { texts } from "../i18n/index.ts";
import type { Destination } from "../net/room-link.ts";
import { NameField } from "../settings/name-field.tsx";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { changeSettings, settings } from "../settings/settings.ts";
import { Button } from "../ui/button.tsx";
import { CodeDialog } from "./code-dialog.tsx";
import { PageButtons } from "./page-buttons.tsx";

/** With the raid, these are what a visitor comes for. */
const MODES: readonly PageName[] = ["duel", "watch"];
const OTHER_PAGES = PAGE_NAMES.filter((name) => !MODES.includes(name));

function play(destination: Destination): void {
  void fillScreen();
  enter(destination);
}

export function Home() {
  const [dialog, setDialog] = useState<"code" | "settings">();
  const close = () => setDialog(undefined);
  const t = texts.value;
  const otherLanguage = settings.value.language === "fr" ? "en" : "fr";

  return (
    <main class="home">
      <div class="home-menu">
        <header>
          <h1 class="logo">
            down<b>World</b>
          </h1>
          <h2>{t.raidTitle}</h2>
          <p class="quiet">{t.tagline}</p>
        </header>
        <Button look="primary" icon="sword" testId="play-raid" onPress={() => play({ kind: "quick" })}>
          {t.playRaid}
        </Button>
        <PageButtons pages={MODES} class="row modes" />
        <div class="row">
          <Button onPress={() => play({ kind: "host" })}>{t.playWithFriends}</Button>
          <Button onPress={() => setDialog("code")}>{t.haveCode}</Button>
        </div>
        <NameField />
        <PageButtons pages={OTHER_PAGES} class="page-buttons" />
      </div>
      <nav class="corner row">
        <Button onPress={() => changeSettings({ language: otherLanguage })}>
          {otherLanguage.toUpperCase()}
        </Button>
        <Button icon="sliders" label={t.settings.title} onPress={() => setDialog("settings")} />
      </nav>
      {dialog === "code" && <CodeDialog onEnter={play} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </main>
  );
}
