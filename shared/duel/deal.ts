import { EFFECTIVENESS_PERCENT, effectivenessOf } from "../content/bestiary/affinities.ts";
import { BESTIARY } from "../content/bestiary/index.ts";
import type { HeroClass } from "../content/looks.ts";
import type { Random } from "../math/random.ts";
import { DUEL_FORMATS, type DuelFormatName } from "./formats.ts";
import { DEFAULT_BUILD, TEAM_SPECIES } from "./team-rules.ts";
import type { DuelTeam } from "./team.ts";

/** The most even of this many deals is played. More would bring the same few teams round again. */
const DEALS = 12;

const affinityOf = (species: string) => BESTIARY.species[species]?.affinity;

/** How hard one side's affinities hit the other's. */
const threatOf = (attackers: string[], targets: string[]): number =>
  attackers
    .flatMap((attacker) => targets.map((target) => effectivenessOf(affinityOf(attacker), affinityOf(target))))
    .reduce((sum, effectiveness) => sum + EFFECTIVENESS_PERCENT[effectiveness], 0);

/** Two teams with no creature in common, for heroes of these classes. Everybody has their usual moves. */
export function dealTeams(
  heroes: [HeroClass, HeroClass],
  format: DuelFormatName,
  random: Random,
): DuelTeam[] {
  const size = DUEL_FORMATS[format].members - 1;
  const [best] = Array.from({ length: DEALS }, () => {
    const deck = random.shuffled(TEAM_SPECIES);
    const hands = heroes.map((_, side) => deck.slice(side * size, (side + 1) * size));
    const [first = [], second = []] = heroes.map((hero, side) => [hero, ...(hands[side] ?? [])]);
    return { hands, edge: Math.abs(threatOf(first, second) - threatOf(second, first)) };
  }).sort((a, b) => a.edge - b.edge);
  return (best?.hands ?? []).map((hand) => ({
    hero: {},
    creatures: hand.map((species) => ({ species, ...DEFAULT_BUILD })),
  }));
}
