import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { WEATHER_DURATION_TURNS } from "../../../shared/battle/weather.ts";
import { metres, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { FROST_RULES } from "../../../shared/weather/frost.ts";
import { MACHINE_LEVELS, MACHINE_RAID_TICKS } from "../../../shared/weather/machine.ts";
import { WEATHER_EFFECTS, WEATHER_RULES } from "../../../shared/weather/rules.ts";
import { WEATHER_MECHANICS } from "../../../shared/content/bosses/weather-mechanics.ts";

const page = readFileSync("docs/play/weather.md", "utf8");

/** The rows of the first table under a heading. */
function tableUnder(heading) {
  const [table] = page.split(`## ${heading}\n`)[1].match(/(^\|.*\n)+/m);
  const rows = table.trim().split("\n").slice(2);
  return rows.map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

const signed = (amount) => (amount > 0 ? `+${amount}` : String(amount).replace("-", "−"));
const inSeconds = (ticks) => `${ticks / TICKS_PER_SECOND} s`;

test("the manual's table is the game's", () => {
  const rows = Object.values(WEATHER_RULES).map(({ names, degrees, crowd, pace, ...weather }) => [
    ...[names.en, names.fr, signed(degrees), `${signed(crowd)}%`, `${pace}%`],
    weather.stressesBeasts ? "all" : weather.favours.join(", "),
    [
      weather.lightning && "lightning",
      weather.freezesAtNight && "frost at night",
      weather.overheats && "overheating",
      weather.regrowthTime !== 100 && `herbs regrow in ${weather.regrowthTime}% of the time`,
      weather.returnTime !== 100 && `wild creatures return in ${weather.returnTime}%`,
    ]
      .filter(Boolean)
      .join("; "),
  ]);
  expect(tableUnder("The six weathers")).toEqual(rows);
});

test("so are the machine's prices", () => {
  expect(tableUnder("The weather machine")).toEqual(
    MACHINE_LEVELS.map(({ calls, price, level }, index) =>
      [index + 1, WEATHER_RULES[calls].names.en, price, level].map(String),
    ),
  );
});

test.each([
  `hit ${WEATHER_EFFECTS.beastPower - 100}% harder`,
  `loses ${WEATHER_EFFECTS.lightningHarm}% of its health`,
  `costs ${WEATHER_EFFECTS.overheatHarm}% of the user's health`,
  `with ${WEATHER_MECHANICS.lightning.warning} s of warning`,
  `after ${inSeconds(FROST_RULES.graceTicks)} in the cold a meter fills in ${inSeconds(FROST_RULES.fillTicks)}`,
  `brazier within ${FROST_RULES.fireReach / metres(1)} m`,
  `every ${WEATHER_DURATION_TURNS.least} to ${WEATHER_DURATION_TURNS.most} turns`,
  `holds that weather for ${inSeconds(MACHINE_RAID_TICKS)}`,
])("and it says: %s", (words) => expect(page).toContain(words));
