import { inLanguage } from "../platform/language/in-language.ts";
import { openPage } from "../platform/navigation.ts";
import { Button } from "./button.tsx";

const LABEL = { en: "Play Asteroids", fr: "Jouer aux astéroïdes" };

/** Shown while the server cannot be reached, or while it looks for an opponent. */
export const PlayAsteroidsButton = ({ onPress = () => openPage("asteroids") }) => (
  <Button icon="rocket" testId="offer-asteroids" onPress={onPress}>
    {inLanguage(LABEL)}
  </Button>
);
