import type { RaidEncounter } from "../../shared/content/bosses/types.ts";
import { ORIGIN, QUARTER_TURN } from "../../shared/math/geometry.ts";
import { stationaryAction } from "../../shared/raid/enemy-action.ts";
import type { RaidSnapshot } from "../../shared/view/raid-snapshot.ts";

const names = { en: "", fr: "" };
const unscaled = { health: 100, damage: 100, pauses: 100 };

/** Only what shows of the default boss while it sleeps. Its whole fight, and the rules, would add 6 kB to the page. */
const encounter: RaidEncounter = {
  id: "backdrop",
  names,
  boss: { species: "yeti", health: 1, strength: 1, height: 5.4, radius: 2, basics: [] },
  sky: { climate: "polar", season: "winter", hour: 0, weather: "snow" },
  phases: [{ names, casts: [], pause: 0, rest: 0, speed: 0 }],
  mechanics: {},
  difficulties: { normal: unscaled, hard: unscaled, nightmare: unscaled },
};

/** Menus are drawn over an empty raid. */
export const BACKDROP: RaidSnapshot = {
  encounter,
  ...{ tick: 0, round: -1, stage: "sleeping", stageTick: 0, difficulty: "normal", waitsForParty: false },
  ...{ phase: 0, gauge: 0, breaks: 0, recap: null, readyTicks: 0, finalTicks: 0, againTick: 0 },
  ...{ unchangedParty: true, noRecord: "", noRecordSeat: 0, weather: encounter.sky.weather, machineTick: 0 },
  boss: {
    ...ORIGIN,
    facing: QUARTER_TURN,
    health: 1,
    maxHealth: 1,
    burning: false,
    action: stationaryAction("sleep", ORIGIN, 0),
  },
  ...{ audienceChoice: null, run: null, fires: [] },
  ...{ heroes: [], departed: [], runes: [], creatures: [], telegraphs: [] },
};
