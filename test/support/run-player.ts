import { ORIGIN, headingTo, distance } from "../../shared/math/geometry.ts";
import { secondsToTicks } from "../../shared/math/units.ts";
import { ARENA } from "../../shared/content/arena.ts";
import { BUTTON, MAX_STICK_TILT, NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";

/** Has a `RaidClient` play a run against weak bosses: it picks, votes, gets ready and strikes, until `stopsAt` that depth. */
export function playRun(player, stopsAt = () => Infinity) {
  let actedAt = -Infinity;
  player.onFrame = ({ run, stage, boss, tick, stageTick }) => {
    const { hero, seat } = player;
    if (!hero || !run) return;
    const goal =
      run.stage === "gathering"
        ? ARENA.readyCircle
        : stage === "fighting" && run.depth < stopsAt()
          ? boss
          : undefined;
    // The first blow may fell a weak boss, so everyone first walks for long enough to earn a share.
    const isWaiting = stage === "fighting" && tick < stageTick + secondsToTicks(5);
    const throttle = isWaiting || distance(hero, goal ?? ORIGIN) > 500 ? MAX_STICK_TILT : 0;
    player.intent =
      goal && !run.offers[seat]
        ? { heading: headingTo(hero, goal), throttle, buttons: isWaiting ? 0 : BUTTON.attack }
        : NEUTRAL_INPUT;
    if (Math.abs(tick - actedAt) < 15) return;
    actedAt = tick;
    if (run.offers[seat]) player.send("pick", { boon: run.offers[seat].boons[0].id });
    else if (run.stage === "voting" && !(seat in run.votes)) player.send("way", { way: 0 });
    else if (stage === "won" && run.bosses.length > 1 && !hero.wantsAgain && tick > stageTick + 130)
      player.send("again");
  };
}

export const boonsHeldBy = (player) => player.hero.kit.boons.map(({ id }) => id);
