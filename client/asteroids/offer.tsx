import { openPage } from "../app/navigation.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { Button } from "../ui/button.tsx";

const LABEL = { en: "Play Asteroids", fr: "Jouer aux astéroïdes" };

/** Something to do while the server cannot be reached, or while it looks for an opponent. */
export const AsteroidsOffer = ({ onPress = () => openPage("asteroids") }) => (
  <Button icon="rocket" testId="offer-asteroids" onPress={onPress}>
    {inLanguage(LABEL)}
  </Button>
);
