import { MAX_HEROES } from "../content/arena.ts";
import { DIFFICULTY_NAMES } from "../content/difficulties.ts";
import type { PracticeRequest } from "./requests.ts";

/** What a practice link asks for, as its seat route takes it. The server fills in what is left out. */
export type PracticeChoice = Partial<Pick<PracticeRequest, "boss" | "phase" | "difficulty" | "heroes">>;

/** People read and type this address, so its phase is from 1. */
export function practicePath({ boss, phase, difficulty, heroes }: PracticeChoice): string {
  const query = Object.entries({ phase: phase ? phase + 1 : undefined, difficulty, heroes })
    .flatMap(([key, value]) => (value ? `${key}=${value}` : []))
    .join("&");
  return `/practice${boss ? `/${boss}` : ""}${query && `?${query}`}`;
}

/** Reads the query of a practice link. What makes no sense is left out, so that a mistyped link still opens. */
export function parsePracticeQuery(query: { get(key: string): string | null }): PracticeChoice {
  const count = (key: string) => Number(/^\d{1,3}/.exec(query.get(key) ?? "")?.[0] ?? 0);
  const [phase, heroes] = [count("phase"), count("heroes")];
  return {
    phase: phase ? phase - 1 : undefined,
    difficulty: DIFFICULTY_NAMES.find((name) => query.get("difficulty")?.toLowerCase().startsWith(name)),
    heroes: Math.min(heroes, MAX_HEROES) || undefined,
  };
}
