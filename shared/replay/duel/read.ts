import type { BattleEvent } from "../../battle/events.ts";
import { imagine, type BattleView } from "../../battle/view.ts";
import type { Bestiary } from "../../content/bestiary/types.ts";
import { castOf } from "../../duel/snapshot.ts";
import { Random } from "../../math/random.ts";
import type { Cast } from "../../view/battle-frame.ts";
import { beatMs, playbackMs } from "../../view/battle-playback.ts";
import { damaged } from "../error.ts";
import type { Body } from "../file/body.ts";
import { count, list, object } from "../file/shape.ts";
import { contentExcerpt } from "../shapes.ts";
import type { DuelMarker, DuelReplay, ReplayLabel } from "../types.ts";
import { DUEL_LIMITS, duelShape, eventShape, viewShape } from "./shapes.ts";

export const duelHeadShape = object({
  duel: duelShape,
  log: list(eventShape, DUEL_LIMITS.events),
  views: list(object({ logLength: count, view: viewShape }), DUEL_LIMITS.views),
  content: contentExcerpt,
});

const lineUpOf = ({ teams }: BattleView): string =>
  teams.map(({ party, slots }) => [slots.length, party.map(({ species }) => species)].join()).join(";");

/** A screen looks up whatever a view names, and tries choices on it. */
function isSoundView(view: BattleView, first: BattleView, bestiary: Bestiary): boolean {
  try {
    imagine(view, new Random(0), bestiary);
  } catch {
    return false;
  }
  const isSoundTeam = ({ party, slots }: BattleView["teams"][0]) =>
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
  return lineUpOf(view) === lineUpOf(first) && view.teams.every(isSoundTeam);
}

function isSoundEvent(event: BattleEvent, { members, slots }: Cast, { moves }: Bestiary): boolean {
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
    ms += beatMs(event);
  });
  return markers;
}

export function readDuel({ head }: Body, label: ReplayLabel, nameOf: (seat: number) => string): DuelReplay {
  const { duel, log, views, content } = duelHeadShape.read(head);
  const { species = {}, moves = {}, natures = {} } = content;
  const bestiary = { species, moves, natures };
  const first = views[0]?.view;
  if (!first || !views.every(({ view }) => isSoundView(view, first, bestiary)))
    throw damaged("its teams make no sense");
  const cast = castOf(duel, first);
  const markers = markersOf(log);
  // A screen draws them all. Each fighter falls once, and sudden death begins once.
  const isSoundLog = markers.length <= cast.members.length + 1;
  if (!isSoundLog || !log.every((event) => isSoundEvent(event, cast, bestiary)))
    throw damaged("its log makes no sense");
  for (const player of duel.players) if (!player.bot) player.name = nameOf(player.seat);

  return {
    ...label,
    ...{ kind: "duel", duel, players: duel.players, result: duel.ending, cast, log, content },
    durationMs: playbackMs(log),
    markers,
    viewAt: (logLength) => views.findLast((shown) => shown.logLength <= logLength)?.view ?? first,
  };
}
