import { raidOfGame, type Run, type RunCommand } from "../../../shared/descent/state.ts";
import { stepRun } from "../../../shared/descent/step.ts";
import { TICKS_PER_PATCH } from "../../../shared/protocol/limits.ts";
import type { RaidRoomSchema } from "../../../shared/protocol/raid-schema.ts";
import { isActive } from "../../../shared/raid/absence.ts";
import type { RaidCommand } from "../../../shared/raid/commands.ts";
import { humanHeroes, type RaidState } from "../../../shared/raid/state.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { RaidRecorder } from "../../../shared/replay/raid/recorder.ts";
import { isRaidOver } from "../../../shared/view/raid-frame.ts";
import type { RaidSnapshot } from "../../../shared/view/raid-snapshot.ts";
import { snapshotOfGame } from "../../../shared/view/run-view.ts";
import type { AudienceVotes } from "./audience-votes.ts";
import { createRaidWriter } from "./raid-writer.ts";
import type { SeatInputs } from "./seat-inputs.ts";
import { TickEpoch } from "./tick-epoch.ts";

interface LoopRoom {
  clock: { elapsedTime: number };
  /** Commands for the next tick, other than inputs. */
  pending: RunCommand[];
  inputs: SeatInputs;
  votes: AudienceVotes;
  /** Before each tick outside a fight. */
  startRoundIfDue(): void;
  endFight(): void;
  publishReplay(): void;
  /** With each patch, unless people are fighting and were at the last one. */
  relist(isFoughtByPeople: boolean): void;
}

/**
 * Feeds inputs to a raid's rules, and their state to the clients and the recorder. In mid-fight it does not touch its
 * room: Colyseus leaves a room's fields in a hash table, where V8 is slow to find them.
 */
export class ArenaLoop {
  /** Undefined once the round has been handed over. */
  recorder: RaidRecorder | undefined;

  /** A raid, or a floor of a Descent. */
  private game!: RaidState | Run;
  private wasFoughtByPeople = false;
  private readonly epoch: TickEpoch;
  private readonly writeRaid: (snapshot: RaidSnapshot) => void;

  constructor(
    state: RaidRoomSchema,
    private readonly room: LoopRoom,
  ) {
    this.epoch = new TickEpoch(state);
    this.writeRaid = createRaidWriter(state.raid);
  }

  private get raid(): RaidState {
    return raidOfGame(this.game);
  }

  beginRound(game: RaidState | Run): void {
    this.game = game;
    this.recorder = new RaidRecorder(game);
  }

  /** Before the first tick, which is due at that time on the room's clock. */
  start(dueAt: number): void {
    this.epoch.align(this.raid.tick + 1, dueAt);
    this.writeState();
  }

  /** Says whether a patch is due. */
  step(dueAt: number): boolean {
    const { room, epoch } = this;
    if (this.raid.stage !== "fighting") room.startRoundIfDue();
    const { game, raid } = this;
    epoch.align(raid.tick + 1, dueAt);

    const commands: RunCommand[] = room.inputs.take(raid, epoch.ms, room.clock.elapsedTime);
    if (room.pending.length > 0) commands.unshift(...room.pending.splice(0));
    const voted = room.votes.step(raid);
    if (voted) commands.push(voted);
    const wasOver = isRaidOver(raid);
    if ("raid" in game) stepRun(game, commands);
    else stepRaid(game, commands as RaidCommand[]);
    this.recorder?.recordCommands(commands);
    if (isRaidOver(this.raid) && !wasOver) room.endFight();
    return this.raid.tick % TICKS_PER_PATCH === 0;
  }

  show(): void {
    const snapshot = this.writeState();
    this.recorder?.recordShown(snapshot);
    if (this.recorder?.isComplete) this.room.publishReplay();
  }

  private writeState(): RaidSnapshot {
    const { game, raid } = this;
    const snapshot = snapshotOfGame(game);
    this.writeRaid(snapshot);
    const isFoughtByPeople = raid.stage === "fighting" && humanHeroes(raid).some(isActive);
    if (!isFoughtByPeople || !this.wasFoughtByPeople) this.room.relist(isFoughtByPeople);
    this.wasFoughtByPeople = isFoughtByPeople;
    return snapshot;
  }
}
