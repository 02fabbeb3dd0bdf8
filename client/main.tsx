import "./platform/older-browsers/builtins.ts";
import "./ui/theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { PAGE_NAMES } from "../shared/protocol/pages.ts";
import { App } from "./app/app.tsx";
import { ContextLostDialog } from "./app/context-lost-dialog.tsx";
import { scheduleDeferredDownloads } from "./app/deferred-downloads.ts";
import { PAGES } from "./app/pages.ts";
import { runRaidLoop } from "./app/raid-loop.ts";
import { explainSilentMode } from "./app/silent-mode.ts";
import { cacheFilesWhenQuiet } from "./app/web-app/offline-cache.ts";
import { watchForUpdates } from "./app/web-app/updates.ts";
import { hasSoundStarted } from "./audio/sound.ts";
import { controls } from "./platform/controls/controls.ts";
import { preventPinching } from "./platform/device.ts";
import { loadLanguage, texts } from "./platform/language/index.ts";
import { startRouter } from "./platform/navigation.ts";
import { polyfillDialogs } from "./platform/older-browsers/dialog.ts";
import { polyfillStyles } from "./platform/older-browsers/styles.ts";
import { release } from "./platform/release.ts";
import { settings } from "./platform/settings.ts";
import { createRaidScene, type RaidScene } from "./render/index.ts";
import { shownBossNames } from "./platform/shown-boss.ts";

const splash = document.getElementById("splash") as HTMLElement;

function openScene(): RaidScene | undefined {
  try {
    return createRaidScene(document.getElementById("scene") as HTMLCanvasElement, settings.value);
  } catch (error) {
    console.warn("The scene could not start.", error);
    return undefined;
  }
}

function applySettingsToPage(): void {
  const { language, leftHanded, reducedMotion, reducedFlashes } = settings.value;
  const root = document.documentElement;
  root.lang = language;
  root.classList.toggle("left-handed", leftHanded);
  root.classList.toggle("reduced-motion", reducedMotion);
  root.classList.toggle("reduced-flashes", reducedFlashes);
  root.dataset.device = controls.device.value;
  document.title = `downWorld${language === "fr" ? " " : ""}: ${shownBossNames.value?.[language] ?? texts.value.raidTitle}`;
}

function start(): void {
  polyfillDialogs();
  polyfillStyles();
  hasSoundStarted.subscribe((hasStarted) => hasStarted && explainSilentMode());
  effect(applySettingsToPage);

  const scene = openScene();
  if (scene) {
    effect(() => scene.configure(settings.value));
    preventPinching();
    runRaidLoop(scene);
  }
  startRouter(scene ? undefined : PAGE_NAMES.filter((name) => !PAGES[name].isPlayedIn3d));

  render(
    <>
      <App />
      <ContextLostDialog />
    </>,
    document.getElementById("app") as HTMLElement,
  );
  splash.remove();
  scheduleDeferredDownloads();

  if (release) {
    watchForUpdates();
    cacheFilesWhenQuiet(release);
  }
}

// For start-check.js, which reports a start that ends with the splash still there.
splash.dispatchEvent(
  new CustomEvent("starting", { detail: loadLanguage(settings.value.language).then(start) }),
);
