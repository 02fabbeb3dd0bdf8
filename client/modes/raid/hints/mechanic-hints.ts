import type { Mechanic } from "../../../../shared/content/bosses/types.ts";
import { secondsToTicks } from "../../../../shared/math/units.ts";
import { DEFAULT_BOSS } from "../../../../shared/protocol/profile.ts";
import { byPartySize, isChain, markerOf, mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { blastArrivalTick, telegraphCovers, type Telegraph } from "../../../../shared/raid/telegraph.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { Lessons } from "./lessons.ts";

const PASSES_TO_LEARN = 2;
/** A line outlasts a short warning, unless another is needed. */
const LEAST_SHOWN_TICKS = secondsToTicks(2.2);
/** Within the shortest warning. */
const READ_AFTER_TICKS = secondsToTicks(0.8);

export interface MechanicHint {
  /** A mechanic's id. */
  attack: string;
  isCarrier: boolean;
}

/** Doing as its line says earns no pass, so reading that line counts as one. */
function isLearntByReading(mechanic: Mechanic): boolean {
  const marker = markerOf(mechanic);
  if (marker === "push") return !!mechanic.pierces || !mechanic.shape;
  return marker === "brace" || marker === "none" || (marker === "strike" && mechanic.judge !== "blows");
}

/** An area that is only to be kept out of asks nothing of a hero who is elsewhere, and cannot be passed by them. */
function concerns(mechanic: Mechanic, telegraph: Telegraph, me: HeroFrame): boolean {
  if (isChain(mechanic)) return me.seat === telegraph.seat || me.seat === telegraph.linked;
  const marker = markerOf(mechanic);
  if (marker === "none") return !!mechanic.hint;
  return ["gather", "tower", "enter", "strike", "kill"].includes(marker) || telegraphCovers(telegraph, me);
}

/** Shows a mechanic's line from its appearance, until this player has passed it twice. */
export class MechanicHints {
  private shown: (MechanicHint & { area: number; since: number; isRead: boolean }) | undefined;
  /** For each mechanic, the tick until which another pass belongs to the same cast. */
  private readonly castEnds = new Map<string, number>();

  constructor(private readonly lessons: Lessons) {}

  notePass(frame: RaidFrame, attack: string): void {
    const { encounter, heroes, tick } = frame;
    if (tick < (this.castEnds.get(attack) ?? 0) || this.isLearnt(frame, attack)) return;
    const { warning, repeat } = mechanicOf(encounter, { attack });
    const repeats = (repeat?.every ?? 0) * (byPartySize(repeat?.count ?? 1, heroes.length) - 1);
    this.castEnds.set(attack, tick + secondsToTicks(repeats + warning));
    this.lessons.noteDone(encounter.id, attack);
  }

  hintFor(frame: RaidFrame, me: HeroFrame): MechanicHint | undefined {
    if (me.health === 0) return (this.shown = undefined);
    const { encounter, tick } = frame;
    const area = this.mostUrgent(frame, me);
    const before = this.shown;
    if (!area) {
      // A phase's title needs its place.
      const stays = before && tick < before.since + LEAST_SHOWN_TICKS && frame.boss.action.kind !== "roar";
      return (this.shown = stays ? before : undefined);
    }

    const { attack, id } = area;
    const isSameCast = before?.attack === attack && frame.telegraphs.some((each) => each.id === before.area);
    const shown = isSameCast ? before : { attack, area: id, isCarrier: false, since: tick, isRead: false };
    if (shown.area !== id) shown.isCarrier = false;
    shown.area = id;
    // It stays so once the area has stopped following, or the line would change as it is read.
    shown.isCarrier ||= area.seat === me.seat && !!mechanicOf(encounter, area).follows;
    if (!shown.isRead && tick >= shown.since + READ_AFTER_TICKS) {
      shown.isRead = true;
      if (isLearntByReading(mechanicOf(encounter, area))) this.notePass(frame, attack);
    }
    return (this.shown = shown);
  }

  /** The one that reaches the hero first, and of two at once, the hero's own. */
  private mostUrgent(frame: RaidFrame, me: HeroFrame): Telegraph | undefined {
    const isDue = (area: Telegraph) =>
      area.id === this.shown?.area ||
      (!this.isLearnt(frame, area.attack) && concerns(mechanicOf(frame.encounter, area), area, me));
    return frame.telegraphs
      .filter((area) => !area.outcome && frame.tick <= blastArrivalTick(area, me) && isDue(area))
      .sort(
        (a, b) =>
          blastArrivalTick(a, me) - blastArrivalTick(b, me) ||
          Number(b.seat === me.seat) - Number(a.seat === me.seat),
      )[0];
  }

  private isLearnt({ encounter }: RaidFrame, attack: string): boolean {
    const { lessons } = this;
    if (lessons.timesDone(encounter.id, attack) >= PASSES_TO_LEARN) return true;
    // Release 0.1.0 stored one hint for all plain areas, and others under the ids of its boss's attacks.
    if (encounter.id === DEFAULT_BOSS && lessons.knows(attack)) return true;
    const mechanic = mechanicOf(encounter, { attack });
    return lessons.knows("dodge") && markerOf(mechanic) === "avoid" && !mechanic.hint && !mechanic.follows;
  }
}
