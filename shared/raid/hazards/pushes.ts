import { MIN_WARNING_TICKS } from "../../content/enemy-rules.ts";
import { USUAL_LAG } from "../commands.ts";
import { landPush } from "../push.ts";
import { groundAt, isStanding, type RaidState } from "../state.ts";
import { blastEndTick } from "../telegraph.ts";
import type { Hazard } from "./hazard.ts";

/** A body holds one push at a time. One that it would hear of later than this passes it by. */
const NOTICE_TICKS = MIN_WARNING_TICKS - USUAL_LAG;
/** By now an honest phone has played the push. Holding inputs back only delays it. */
const OVERDUE_TICKS = 11;

/** Jitter alone moves a countdown this far from the clock. */
const DRIFT_TICKS = 2;

/** Tells each body of the next push, so that its phone can predict it. */
export function announcePushes(state: RaidState): void {
  const pushes = state.hazards.filter(({ cast }) => cast.mechanic.push);
  if (pushes.length === 0) return;
  const isAhead = ({ telegraph }: Hazard) => telegraph.blastTick >= state.tick + NOTICE_TICKS;
  const [next] = pushes.filter(isAhead).sort((a, b) => a.telegraph.blastTick - b.telegraph.blastTick);
  for (const hero of state.heroes.filter(isStanding)) {
    const due = pushes.find(({ telegraph }) => telegraph.id === hero.pushId)?.telegraph;
    if (due && hero.seenTick >= blastEndTick(due) + OVERDUE_TICKS)
      landPush(hero, groundAt(state, state.tick), due);
    // Inputs that are dropped after a stall would put the push off its blast. Far enough ahead, the phone will not notice.
    const isLate = due && hero.pushWait > due.blastTick - hero.seenTick + DRIFT_TICKS;
    if (isLate && due.blastTick >= state.tick + NOTICE_TICKS) hero.pushWait = due.blastTick - hero.seenTick;
    if (due || !next) continue;
    hero.pushId = next.telegraph.id;
    hero.pushWait = next.telegraph.blastTick - hero.seenTick;
  }
}
