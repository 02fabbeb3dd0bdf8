import { openPage } from "../platform/navigation.ts";
import { inLanguage } from "../platform/language/in-language.ts";
import { Button } from "./button.tsx";

const LABEL = { en: "Play Asteroids", fr: "Jouer aux astéroïdes" };

/** Something to do while the server cannot be reached, or while it looks for an opponent. */
export const AsteroidsOffer = ({ onPress = () => openPage("asteroids") }) => (
  <Button icon="rocket" testId="offer-asteroids" onPress={onPress}>
    {inLanguage(LABEL)}
  </Button>
);
