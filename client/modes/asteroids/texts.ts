import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  score: (points: number) => `Score: ${points}`,
  finalScore: (points: number) => `Final score: ${points}`,
  best: (points: number) => `Best: ${points}`,
  newBest: "New record!",
  goal: (points: number) => `Each asteroid that you avoid scores ${points}. One hit, and it is over.`,
  steering: {
    touch: "Slide a thumb anywhere to steer.",
    keyboard: "Steer with WASD or the arrows.",
    gamepad: "Steer with the stick.",
  },
  start: "Take off",
  again: "Play again",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  back: "Back",
};

const fr: typeof en = {
  score: (points) => `Score : ${points}`,
  finalScore: (points) => `Score final : ${points}`,
  best: (points) => `Record : ${points}`,
  newBest: "Nouveau record !",
  goal: (points) => `Chaque astéroïde évité rapporte ${points} points. Un seul choc, et c’est fini.`,
  steering: {
    touch: "Glissez le pouce n’importe où pour piloter.",
    keyboard: "Pilotez avec ZQSD ou les flèches.",
    gamepad: "Pilotez avec le stick.",
  },
  start: "Décoller",
  again: "Rejouer",
  pause: "Pause",
  paused: "En pause",
  resume: "Reprendre",
  back: "Retour",
};

export const asteroidTexts = () => inLanguage({ en, fr });
