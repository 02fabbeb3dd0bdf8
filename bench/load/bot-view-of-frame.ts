import type { BotView } from "../../shared/raid/bots/view.ts";
import type { RaidFrame } from "../../shared/view/raid-frame.ts";
import { targetableEnemies } from "../../shared/view/snapshot-to-frame.ts";

/** What a bot would make of a player's screen, so that one can play over a real socket. */
export function botViewOfFrame(frame: RaidFrame, seat: number): BotView | undefined {
  const me = frame.heroes.find((hero) => hero.seat === seat);
  const present = frame.heroes.filter((hero) => !hero.away);
  const standing = present.filter((hero) => hero.health > 0);
  const fallen = present.filter((hero) => hero.health === 0);
  const field = { ...frame, foes: targetableEnemies(frame), standing, fallen };
  return me && { field, me: { ...me, healthShare: me.health / me.maxHealth } };
}
