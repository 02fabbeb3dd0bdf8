import { WEATHER_KINDS } from "../../../../shared/weather/rules.ts";
import { playbackFrames, scriptedBattleLog } from "../../../support/battle-logs.ts";

/** The six weathers at noon, then at midnight. */
export const twelveSkies = (climate) =>
  [12, 0].flatMap((hour) => WEATHER_KINDS.map((weather) => ({ climate, season: "spring", hour, weather })));

/** Two parties at rest under `sky`, as after a seek. */
export function stillUnder(sky, parties = [["dragon"], ["warrior"]]) {
  const [{ frame }] = playbackFrames(scriptedBattleLog(parties), Infinity);
  return { frame: { ...frame, sky }, beats: [], sought: true };
}

/** The picture just shown, as the mean red, green and blue of each cell of a coarse grid. */
export function thumbnailOf(canvas) {
  const pen = new OffscreenCanvas(16, 8).getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(canvas, 0, 0, 16, 8);
  return [...pen.getImageData(0, 0, 16, 8).data].filter((_, index) => index % 4 < 3);
}
