// When each attack can come: in which phase, on which difficulty, against how many heroes, and on what ground.

import { MAX_HEROES } from "../../content/arena.ts";
import type { SpeciesId } from "../../content/bestiary/species.ts";
import type { Mechanic, Phase, RaidEncounter } from "../../content/bosses/types.ts";
import { DIFFICULTY_NAMES, type DifficultyName } from "../../content/difficulties.ts";
import { DEFAULT_LOOK, type HeroClass } from "../../content/looks.ts";
import { MACHINE_WEATHERS } from "../../weather/machine.ts";
import { WEATHER_RULES, type WeatherKind } from "../../weather/rules.ts";
import { castsOf, isAvailable, mechanicOf } from "../mechanic.ts";
import { joinRaid } from "../party.ts";
import { scaleEnemies } from "../stages.ts";
import { createRaid, enterStage, type RaidState } from "../state.ts";

/** Ground that lingers this long is taken to stay for the rest of the fight. */
const LASTING_SECONDS = 60;

export interface Party {
  difficulty: DifficultyName;
  heroes: number;
}

export interface Setting extends Party {
  attack: string;
  phase: number;
  weather: WeatherKind;
  /** The mechanics whose ground is there already. */
  ground: string[];
  /** How far its target can be, in metres. */
  within?: number;
  beyond?: number;
  /** Its place among the phase's casts. */
  cast?: number;
  /** The creature that makes it. */
  species?: SpeciesId;
}

export type Parts = Map<string, Mechanic>;

export const PARTIES: readonly Party[] = DIFFICULTY_NAMES.flatMap((difficulty) =>
  Array.from({ length: MAX_HEROES }, (_, index) => ({ difficulty, heroes: index + 1 })),
);

/** By id, all that an attack brings on a party that fails none of it, with the attacks that are chained to it. */
export function partsOf(encounter: RaidEncounter, attack: string, { difficulty, heroes }: Party): Parts {
  const parts: Parts = new Map();
  const add = (id: string) => {
    const mechanic = mechanicOf(encounter, { attack: id });
    if (parts.has(id) || !isAvailable(mechanic, difficulty, heroes)) return;
    parts.set(id, mechanic);
    for (const part of [mechanic.with ?? [], mechanic.onPass ?? []].flat()) add(part);
  };
  let link: string | undefined = attack;
  for (; link; link = mechanicOf(encounter, { attack: link }).next) {
    add(link);
    if (parts.size === 0) break;
  }
  return parts;
}

export const isLasting = ({ lingers, at, scatter }: Mechanic): boolean =>
  (lingers?.seconds ?? 0) >= LASTING_SECONDS && at !== "hero" && !scatter;

/** The phase's own weather, and any of the machine's that hampers a hero more. */
function weathersOf({ sky }: RaidEncounter, { weather = sky.weather }: Phase): WeatherKind[] {
  const own = WEATHER_RULES[weather];
  const isWorse = (kind: WeatherKind) =>
    WEATHER_RULES[kind].pace < own.pace || (WEATHER_RULES[kind].overheats && !own.overheats);
  return [weather, ...MACHINE_WEATHERS.filter(isWorse)];
}

function* settingsOfPhase(encounter: RaidEncounter, party: Party, phase: number, rules: Phase) {
  const { boss, phases, interludes = [], creatures = {} } = encounter;
  const groundOf = (attacks: string[]) => [
    ...new Set(
      attacks.flatMap((id) =>
        [...partsOf(encounter, id, party)].filter(([, part]) => isLasting(part)).map(([part]) => part),
      ),
    ),
  ];
  const starts = phase === 0 || rules.after ? Infinity : (rules.below ?? 0);
  const ends = phases[phase + 1]?.below ?? 0;
  const earlier = phases.slice(0, phase).flatMap(castsOf);
  const played = (count: number) => [...earlier, ...interludes.slice(0, count).map((each) => each.mechanic)];
  const first = interludes.filter(({ below }) => below >= starts).length;
  const last = interludes.filter(({ below }) => below > ends).length;

  const attacks: Pick<Setting, "attack" | "within" | "beyond" | "cast" | "species">[] = [
    ...castsOf(rules).map((attack, cast) => ({ attack, cast })),
    ...boss.basics.map(({ mechanic, ...range }) => ({ attack: mechanic, ...range })),
    ...Object.entries(creatures).flatMap(([id, { attack, dive, range }]) => {
      const species = id as SpeciesId;
      return [{ attack, species, within: range }, ...(dive ? [{ attack: dive, species }] : [])];
    }),
  ];
  const grounds = [
    groundOf(played(first)),
    groundOf([...played(last), ...attacks.map((each) => each.attack)]),
  ];
  for (const weather of weathersOf(encounter, rules)) {
    const common = { ...party, phase, weather };
    for (const ground of grounds[0]?.length === grounds[1]?.length ? grounds.slice(1) : grounds)
      for (const attack of attacks) yield { ...common, ...attack, ground };
    for (const [index, { below, mechanic }] of interludes.entries())
      if (below <= starts && below > ends)
        yield { ...common, attack: mechanic, ground: groundOf(played(index)) };
  }
}

/** The easiest come first. */
export const settingsOf = (encounter: RaidEncounter): Setting[] =>
  PARTIES.flatMap((party) =>
    encounter.phases.flatMap((rules, phase) => [...settingsOfPhase(encounter, party, phase, rules)]),
  ).filter(({ attack, difficulty, heroes }) =>
    isAvailable(mechanicOf(encounter, { attack }), difficulty, heroes),
  );

/** A fight under way, against a party of one class. Humans are as slow as any race, and have no luck. */
export function stageFight(
  encounter: RaidEncounter,
  { difficulty, heroes, phase = 0, weather }: Party & Partial<Setting>,
  heroClass: HeroClass,
  seed = 1,
): RaidState {
  const state = createRaid({ encounter, difficulty, seed, waitsForParty: true });
  state.phase = phase;
  state.weather = weather ?? state.weather;
  enterStage(state, "fighting");
  for (let seat = 0; seat < heroes; seat++)
    joinRaid(state, seat, "Hero", { ...DEFAULT_LOOK, heroClass, race: "humans" });
  scaleEnemies(state);
  return state;
}
