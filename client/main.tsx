import "./older-browsers/builtins.ts";
import "./ui/theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { preventPinching } from "./app/device.ts";
import { runLoop } from "./app/loop.ts";
import { followAddress } from "./app/navigation.ts";
import { controls } from "./controls/controls.ts";
import { texts } from "./i18n/index.ts";
import { supplyDialogs } from "./older-browsers/dialog.ts";
import { supplyStyles } from "./older-browsers/styles.ts";
import { createScene, type RaidScene } from "./scene/index.ts";
import { LostPicture } from "./scene/lost-picture.tsx";
import { settings } from "./settings/settings.ts";
import { keepFiles } from "./web-app/keeping.ts";
import { release } from "./web-app/release.ts";
import { watchForUpdates } from "./web-app/updates.ts";

function openScene(): RaidScene | undefined {
  try {
    return createScene(document.getElementById("scene") as HTMLCanvasElement, settings.value);
  } catch (error) {
    console.warn("The scene could not start.", error);
    return undefined;
  }
}

supplyDialogs();
supplyStyles();

effect(() => {
  const { language, leftHanded, reducedMotion, reducedFlashes } = settings.value;
  const root = document.documentElement;
  root.lang = language;
  root.classList.toggle("left-handed", leftHanded);
  root.classList.toggle("reduced-motion", reducedMotion);
  root.classList.toggle("reduced-flashes", reducedFlashes);
  root.dataset.device = controls.device.value;
  document.title = `downWorld${language === "fr" ? " " : ""}: ${texts.value.raidTitle}`;
});

const scene = openScene();
if (scene) {
  effect(() => scene.configure(settings.value));
  preventPinching();
  runLoop(scene);
}
followAddress(scene !== undefined);

render(
  <>
    <App />
    <LostPicture />
  </>,
  document.getElementById("app") as HTMLElement,
);
document.getElementById("splash")?.remove();

if (release) {
  watchForUpdates();
  keepFiles(release);
}
