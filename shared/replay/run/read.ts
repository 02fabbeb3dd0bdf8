import { damagedReplayError } from "../error.ts";
import type { ReplayBody } from "../file/body.ts";
import { readRaidReplay } from "../raid/read.ts";
import type { PlayableRaidReplay, ReplayMetadata } from "../types.ts";
import { floorsOf } from "./floors.ts";

/** Its floors play one after another, as one raid would. */
export function readRunReplay(
  body: ReplayBody,
  label: ReplayMetadata,
  nameOf: (seat: number) => string,
): PlayableRaidReplay {
  let endMs = -1;
  const floors = floorsOf(body).flatMap((floor) => {
    if (!floor) return [];
    const [replay, startMs] = [readRaidReplay(floor, label, nameOf), endMs + 1];
    endMs = startMs + replay.durationMs;
    return { replay, startMs };
  });
  const [first, last] = [floors[0], floors.at(-1)];
  if (!first || !last?.replay.run) throw damagedReplayError("it has no floor");
  return {
    ...last.replay,
    durationMs: endMs,
    markers: floors.flatMap(({ replay, startMs }) =>
      replay.markers.map((each) => ({ ...each, ms: each.ms + startMs })),
    ),
    frameAt(ms) {
      const { replay, startMs } = floors.findLast((floor) => floor.startMs <= ms) ?? first;
      return replay.frameAt(ms - startMs);
    },
  };
}
