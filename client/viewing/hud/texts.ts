import { plural } from "../../../shared/text/plural.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

const listOf = (names: string[], locale: string): string => new Intl.ListFormat(locale).format(names);

const en = {
  camera: "Camera",
  modes: { director: "Auto", free: "Free", follow: "Follow" },
  toFree: "Auto camera. Press to move it yourself",
  toDirector: "Back to the auto camera",
  previous: "Follow the previous fighter",
  next: "Follow the next fighter",
  hints: {
    touch: "Drag to turn · pinch to zoom",
    mouse: "Drag to turn · wheel to zoom · right-drag to move",
  },
  health: "Health",
  noMoves: "No move shown",
  feed: "What is happening",
  events: {
    down: (names: string[]) => `${listOf(names, "en-GB")} ${plural("en", names.length, "falls", "fall")}`,
    revived: (name: string) => `${name} is revived`,
    taunt: (name: string) => `${name} draws the boss`,
    chest: (name: string) => `${name} opens the chest`,
    hurt: (name: string, amount: number) => `${name} takes ${amount} damage`,
    slain: (species: string) => `${species} slain`,
    summons: (boss: string) => `${boss} calls for help`,
    stagger: (boss: string) => `${boss} is staggered`,
  },
};

const fr: typeof en = {
  camera: "Caméra",
  modes: { director: "Auto", free: "Libre", follow: "Suivi" },
  toFree: "Caméra auto. Appuyez pour la diriger vous-même",
  toDirector: "Revenir à la caméra auto",
  previous: "Suivre le combattant précédent",
  next: "Suivre le combattant suivant",
  hints: {
    touch: "Glissez pour tourner · pincez pour zoomer",
    mouse: "Glissez pour tourner · molette pour zoomer · clic droit pour déplacer",
  },
  health: "Vie",
  noMoves: "Rien de dévoilé",
  feed: "Fil du combat",
  events: {
    down: (names) => `${listOf(names, "fr")} ${plural("fr", names.length, "tombe", "tombent")}`,
    revived: (name) => `${name} se relève`,
    taunt: (name) => `${name} attire le boss`,
    chest: (name) => `${name} ouvre le coffre`,
    hurt: (name, amount) => `${name} subit ${amount} dégâts`,
    slain: (species) => `Ennemi abattu\u00a0: ${species}`,
    summons: (boss) => `${boss} appelle des renforts`,
    stagger: (boss) => `${boss} chancelle`,
  },
};

export const spectatorTexts = () => inLanguage({ en, fr });
