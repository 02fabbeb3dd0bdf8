import type { BattleEvent } from "../../battle/events.ts";
import { battleFromView, type BattleView } from "../../battle/view.ts";
import type { Bestiary } from "../../content/bestiary/types.ts";
import { duelLineup } from "../../duel/snapshot.ts";
import { Random } from "../../math/random.ts";
import type { BattleLineup } from "../../view/battle-frame.ts";
import { eventDurationMs, playbackDurationMs } from "../../view/battle-playback.ts";
import { damagedReplayError } from "../error.ts";
import type { ReplayBody } from "../file/body.ts";
import { arrayOf, objectOf, parseOrRefuse, uint32Schema } from "../file/schema.ts";
import { contentExcerptSchema } from "../schemas.ts";
import type { DuelMarker, PlayableDuelReplay, ReplayMetadata } from "../types.ts";
import { DUEL_REPLAY_LIMITS, duelSchema, eventSchema, viewSchema } from "./schemas.ts";

export const duelHeadSchema = objectOf({
  duel: duelSchema,
  log: arrayOf(eventSchema, DUEL_REPLAY_LIMITS.events),
  views: arrayOf(objectOf({ logLength: uint32Schema, view: viewSchema }), DUEL_REPLAY_LIMITS.views),
  content: contentExcerptSchema,
});

const lineUpOf = ({ teams }: BattleView): string =>
  teams.map(({ party, slots }) => [slots.length, party.map(({ species }) => species)].join()).join(";");

/** A screen looks up whatever a view names, and tries choices on it. */
function isValidView(view: BattleView, first: BattleView, bestiary: Bestiary): boolean {
  try {
    battleFromView(view, new Random(0), bestiary);
  } catch {
    return false;
  }
  const isValidTeam = ({ party, slots }: BattleView["teams"][0]) =>
    party.length > 0 &&
    slots.length > 0 &&
    slots.every((member = 0) => member < party.length) &&
    party
      .flatMap(({ moves, used, windUp }) => [
        ...moves,
        ...Object.keys(used),
        ...(windUp ? [windUp.move] : []),
      ])
      .every((move) => Object.hasOwn(bestiary.moves, move));
  return lineUpOf(view) === lineUpOf(first) && view.teams.every(isValidTeam);
}

function isValidEvent(event: BattleEvent, { members, slots }: BattleLineup, { moves }: Bestiary): boolean {
  if (!("fighter" in event)) return true;
  const memberOf = (fighter: number) => members.find(({ id }) => id === fighter);
  const own = memberOf(event.fighter);
  if (!own) return false;
  if (event.type === "enter") return event.slot < slots[own.side];
  if (event.type === "hit") return memberOf(event.by) !== undefined;
  return !("move" in event) || (Object.hasOwn(moves, event.move) && event.targets.every(memberOf));
}

function markersOf(log: readonly BattleEvent[]): DuelMarker[] {
  const markers: DuelMarker[] = [];
  let ms = 0;
  log.forEach((event, index) => {
    if (event.type === "faint") markers.push({ ms, kind: "death", index, fighter: event.fighter });
    if (event.type === "suddenDeath") markers.push({ ms, kind: "phase", index });
    ms += eventDurationMs(event);
  });
  return markers;
}

export function readDuelReplay(
  { head }: ReplayBody,
  label: ReplayMetadata,
  nameOf: (seat: number) => string,
): PlayableDuelReplay {
  const { duel, log, views, content } = parseOrRefuse(duelHeadSchema, head);
  const { species = {}, moves = {}, natures = {} } = content;
  const bestiary = { species, moves, natures };
  const first = views[0]?.view;
  if (!first || !views.every(({ view }) => isValidView(view, first, bestiary)))
    throw damagedReplayError("its teams make no sense");
  const cast = duelLineup(duel, first);
  const markers = markersOf(log);
  // A screen draws them all. Each fighter falls once, and sudden death begins once.
  const isValidLog = markers.length <= cast.members.length + 1;
  if (!isValidLog || !log.every((event) => isValidEvent(event, cast, bestiary)))
    throw damagedReplayError("its log makes no sense");
  for (const player of duel.players) if (!player.bot) player.name = nameOf(player.seat);

  return {
    ...label,
    ...{ kind: "duel", duel, players: duel.players, result: duel.ending, cast, log, bestiary },
    durationMs: playbackDurationMs(log),
    markers,
    viewAt: (logLength) => views.findLast((shown) => shown.logLength <= logLength)?.view ?? first,
  };
}
