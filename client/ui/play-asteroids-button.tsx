import { texts } from "../platform/language/index.ts";
import { openPage } from "../platform/navigation.ts";
import { Button } from "./button.tsx";

/** Shown while the server cannot be reached, or while it looks for an opponent. */
export const PlayAsteroidsButton = ({ onPress = () => openPage("asteroids") }) => (
  <Button icon="rocket" testId="offer-asteroids" onPress={onPress}>
    {texts.value.playAsteroids}
  </Button>
);
