import { WEATHER_KINDS } from "../../../../shared/weather/table.ts";
import { instantsOf, stagedShow } from "../../../support/battle-shows.ts";

/** The six weathers at noon, then at midnight. */
export const twelveSkies = (climate) =>
  [12, 0].flatMap((hour) => WEATHER_KINDS.map((weather) => ({ climate, season: "spring", hour, weather })));

/** Two parties at rest under `sky`, as after a seek. */
export function stillUnder(sky, parties = [["dragon"], ["warrior"]]) {
  const [{ frame }] = instantsOf(stagedShow(parties), Infinity);
  return { frame: { ...frame, sky }, beats: [], sought: true };
}
