import { DEFAULT_LOOK } from "../content/looks.ts";
import { pollWinner } from "../party/poll.ts";
import { isLongAway, isPresent, partyWaitsFor } from "../raid/absence.ts";
import { isCommandAllowed } from "../raid/apply-command.ts";
import type { PartyCommand, RaidCommand } from "../raid/commands.ts";
import { heroInSeat, humanHeroes, raidParty, type RaidState } from "../raid/state.ts";
import { stepRaid } from "../raid/step.ts";
import { CHEST_DROP_TICKS } from "../view/raid-frame.ts";
import { randomFor } from "./draws.ts";
import { mayPick, pickBoon, picksLeft, stepPicks } from "./picks.ts";
import { endFloor } from "./results.ts";
import { RUN_RULES } from "./rules.ts";
import { createFloorRaid, type Run, type RunCommand, type RunStage } from "./state.ts";

/** A run's chest opens by itself, this long after its boss falls. */
export const CHEST_OPENS_TICKS = CHEST_DROP_TICKS + 15;

/** Whether a command makes sense now. One that does not changes nothing. */
export function isRunCommandAllowed(run: Run, command: RunCommand): boolean {
  switch (command.type) {
    case "input":
      // Whoever comes to a fight with boons to pick is away until they have.
      return run.stage !== "fighting" || !(command.seat in run.offers);
    case "way":
      return run.stage === "voting" && command.way in run.ways;
    case "pick":
      return mayPick(run, command.seat, command.boon);
    case "start":
    case "addBot":
    case "removeBot":
      return run.stage === "gathering" && isCommandAllowed(run.raid, command);
    // The floor sets the first, and the second is bought with gold.
    case "difficulty":
    case "callWeather":
      return false;
    case "audience":
      return !run.setup.progress.day && isCommandAllowed(run.raid, command);
    default:
      return isCommandAllowed(run.raid, command);
  }
}

/** The commands that seat the same heroes in another raid. */
export const rejoinCommands = (raid: RaidState): PartyCommand[] =>
  raidParty(raid).map((hero) => ({
    type: "join",
    seat: hero.seat,
    name: hero.fighter.getName(),
    look: hero.nextLook,
    away: isLongAway(hero),
  }));

function enterStage(run: Run, stage: RunStage, endTick = 0): void {
  Object.assign(run, { stage, endTick, changes: run.changes + 1 });
}

/** A hero keeps the class and the race that its boons were picked for. */
function withRunsLook(run: Run, command: RaidCommand): RaidCommand {
  if ((command.type !== "join" && command.type !== "look") || run.stage === "gathering") return command;
  const hero = run.heroes[command.seat];
  if (!hero) return command;
  return {
    ...command,
    look: { ...DEFAULT_LOOK, ...command.look, race: hero.race, heroClass: hero.heroClass },
  };
}

/** Returns the commands that seat the party on the way that it has chosen, if the vote is over. */
function stepVote(run: Run): PartyCommand[] {
  const { raid, votes, ways, setup } = run;
  const people = humanHeroes(raid).filter(partyWaitsFor);
  if (!people.some(isPresent)) return [];
  if (run.endTick === 0) enterStage(run, "voting", raid.tick + RUN_RULES.voteTicks);
  if (raid.tick < run.endTick && people.some(({ seat }) => !(seat in votes))) return [];
  const lot = randomFor(setup.progress.seed, `tie ${setup.progress.depth}`);
  run.way = pollWinner({ id: "", endsAt: 0, options: [...ways], votes }, lot) ?? lot.pick(ways);
  const picks = run.way?.reward === "boon" ? 2 : 1;
  run.picks += picks;
  run.raid = createFloorRaid(setup, run.handicaps, run.way, { round: setup.round + 1, tick: raid.tick });
  enterStage(run, "picking", raid.tick + picks * RUN_RULES.pickTicks + RUN_RULES.countdownTicks);
  return rejoinCommands(raid);
}

/** The boss wakes a moment after the last pick. It waits for a first hero to be ready, however long that takes. */
function stepPicking(run: Run): PartyCommand[] {
  const { raid } = run;
  const people = humanHeroes(raid).filter(partyWaitsFor);
  const ready = people.filter(({ seat }) => !(seat in run.offers));
  const soon = raid.tick + RUN_RULES.countdownTicks;
  if (!ready.some(isPresent)) {
    if (run.endTick < soon) enterStage(run, "picking", soon + RUN_RULES.pickTicks);
    return [];
  }
  if (run.endTick > soon && people.every(({ seat }) => picksLeft(run, seat) <= 0))
    enterStage(run, "picking", soon);
  return raid.tick >= run.endTick ? [{ type: "start" }] : [];
}

/** Advances a floor by one tick. */
export function stepRun(run: Run, commands: readonly RunCommand[] = []): void {
  const due = run.stage === "voting" ? stepVote(run) : run.stage === "picking" ? stepPicking(run) : [];
  const { raid } = run;
  const forRaid: RaidCommand[] = due.map((command) => withRunsLook(run, command));
  for (const command of commands) {
    if (command.type === "input") run.heardAt[command.seat] = raid.tick;
    if (!isRunCommandAllowed(run, command)) continue;
    if (command.type !== "way" && command.type !== "pick") {
      forRaid.push(withRunsLook(run, command));
      continue;
    }
    const hero = heroInSeat(raid, command.seat);
    if (!hero) continue;
    if (command.type === "pick") pickBoon(run, hero, command.boon);
    else run.votes[command.seat] = command.way;
    run.changes++;
  }
  // Only the first floor has a ready circle.
  if (run.stage !== "gathering") raid.readyTicks = 0;
  stepRaid(raid, forRaid);

  if (run.stage !== "fighting" && raid.stage !== "sleeping") enterStage(run, "fighting");
  stepPicks(run);
  if (raid.recap && !run.reached) endFloor(run);
  if (raid.stage === "won" && raid.tick === raid.stageTick + CHEST_OPENS_TICKS)
    for (const hero of raid.heroes) hero.openedChest = true;
}
