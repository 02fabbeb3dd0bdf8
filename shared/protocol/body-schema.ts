import { t } from "@colyseus/schema";

/** A `HeroBody`, but for its position, whose width depends on the place. */
export const heroBodySchemaFields = () => ({
  heading: t.uint8(),
  pace: t.uint8(),
  classIndex: t.uint8(),
  dashWait: t.uint8(),
  evasion: t.uint8(),
  dashHeld: t.uint8(),
  combo: t.uint8(),
  swingTick: t.uint8(),
  weather: t.uint8(),
  nextWeather: t.uint8(),
  weatherWait: t.uint8(),
  sweat: t.uint8(),
});
