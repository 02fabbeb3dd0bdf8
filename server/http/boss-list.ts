import type { RequestHandler } from "express";
import { isBuiltInBoss } from "../../shared/content/bosses/index.ts";
import type { Mechanic, RaidEncounter } from "../../shared/content/bosses/types.ts";
import { DIFFICULTY_NAMES, type DifficultyName } from "../../shared/content/difficulties.ts";
import type { BossList, ListedAttack, ListedBoss } from "../../shared/protocol/bosses.ts";
import { markerOf } from "../../shared/raid/mechanic.ts";
import type { BossCatalogue } from "../content/boss-catalogue.ts";
import { castIds, nextOf, partsOf } from "../content/bosses/links.ts";
import { contentRoute } from "./content-route.ts";

/** By id, the mechanics that the boss itself can come to use on a difficulty, in the order that it first names them. */
function mechanicsUsedOn(difficulty: DifficultyName, encounter: RaidEncounter): Map<string, Mechanic> {
  const { boss, phases, interludes = [], mechanics } = encounter;
  const used = new Map<string, Mechanic>();
  function follow(id: string): void {
    const mechanic = mechanics[id];
    if (!mechanic || used.has(id)) return;
    if (DIFFICULTY_NAMES.indexOf(mechanic.difficulty ?? "normal") > DIFFICULTY_NAMES.indexOf(difficulty))
      return;
    used.set(id, mechanic);
    [...partsOf(mechanic), ...nextOf(mechanic)].forEach(follow);
  }
  for (const { mechanic } of boss.basics) follow(mechanic);
  phases.flatMap(castIds).forEach(follow);
  for (const { mechanic } of interludes) follow(mechanic);
  return used;
}

function attacksOf(encounter: RaidEncounter): ListedAttack[] {
  const attacks = new Map<string, ListedAttack>();
  for (const difficulty of DIFFICULTY_NAMES)
    for (const [id, mechanic] of mechanicsUsedOn(difficulty, encounter)) {
      const { names, hint, summon } = mechanic;
      const marker = markerOf(mechanic);
      const key = `${marker} ${names.en}`;
      const asksNothing = marker === "none" && !hint && !summon;
      if (!asksNothing && !attacks.has(key)) attacks.set(key, { id, names, hint, marker, difficulty });
    }
  return [...attacks.values()];
}

function listedBoss(encounter: RaidEncounter): ListedBoss {
  const { id, names, about, look, jobs, boss, phases } = encounter;
  return {
    ...{
      id,
      builtIn: isBuiltInBoss(id),
      names,
      about,
      species: boss.species,
      height: boss.height,
      look,
      jobs,
    },
    phases: phases.map((phase) => ({ names: phase.names })),
    attacks: attacksOf(encounter),
  };
}

/** The list is made again only after a boss has changed. */
export function bossListRoute(bosses: BossCatalogue): RequestHandler {
  let route: RequestHandler | undefined;
  bosses.onChange(() => (route = undefined));
  return (...exchange) => {
    route ??= contentRoute({ bosses: bosses.all().map(listedBoss) } satisfies BossList);
    return route(...exchange);
  };
}
