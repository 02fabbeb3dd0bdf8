// A Descent's file holds a raid's recording for each floor, under a letter. Each is added as its fight ends.

import { firstDifference } from "../difference.ts";
import type { ReplayBody } from "../file/body.ts";
import { parseOrRefuse } from "../file/schema.ts";
import { floorsSchema } from "./schemas.ts";

const LETTERS = ["a", "b", "c"] as const;

/** The body of a Descent that has only this floor. */
export function asFloor({ head, tracks }: ReplayBody, depth: number): ReplayBody {
  const letter = LETTERS[depth] ?? LETTERS[0];
  return {
    head: { kind: "descent", floors: { [letter]: head } },
    tracks: { [`shown${letter}`]: tracks.shown, [`proof${letter}`]: tracks.proof },
  };
}

/** By depth. One is missing if its process died before it was stored. */
export function floorsOf({ head, tracks }: ReplayBody): (ReplayBody | undefined)[] {
  const floors = parseOrRefuse(floorsSchema, head.floors, ["floors"]);
  return LETTERS.map((letter) => {
    const floor = floors[letter];
    return (
      floor && { head: floor, tracks: { shown: tracks[`shown${letter}`], proof: tracks[`proof${letter}`] } }
    );
  });
}

/** The later one's label and floors count. Floors that were played under other rules lose their proof. */
export function joinFloors(earlier: ReplayBody, later: ReplayBody): ReplayBody {
  const hasOtherRules = firstDifference(later.head.rules, earlier.head.rules, "rules");
  const kept = floorsOf(earlier).map((floor) =>
    floor && hasOtherRules
      ? { head: { ...floor.head, proof: undefined }, tracks: { shown: floor.tracks.shown } }
      : floor,
  );
  const parts = floorsOf(later).flatMap((own, depth) => {
    const floor = own ?? kept[depth];
    return floor ? asFloor(floor, depth) : [];
  });
  return {
    head: {
      ...later.head,
      floors: Object.fromEntries(parts.flatMap(({ head }) => Object.entries(head.floors as object))),
    },
    tracks: Object.fromEntries(parts.flatMap(({ tracks }) => Object.entries(tracks))),
  };
}
