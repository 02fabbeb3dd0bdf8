import type { BattleEvent } from "../battle/events.ts";
import type { BattleView } from "../battle/view.ts";
import type { Bestiary } from "../content/bestiary/types.ts";
import type { RaidEncounter } from "../content/bosses/types.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { ClassKit } from "../content/hero-attack-and-dash.ts";
import type { HeroClass } from "../content/looks.ts";
import type { DuellistSnapshot, DuelSnapshot } from "../duel/snapshot.ts";
import type { DuelEnding } from "../duel/state.ts";
import type { BOSS_KEY } from "../protocol/raid-state.ts";
import type { RaidRecap } from "../raid/recap.ts";
import type { BattleLineup } from "../view/battle-frame.ts";
import type { BossFrame, HeroFrame, RaidFrame } from "../view/raid-frame.ts";
import type { RunView } from "../view/run-view.ts";
import type { ReplayBody } from "./file/body.ts";
import type { SeatNames } from "./file/envelope.ts";

/** Two matches with the same stamp were played by the same rules. */
export interface RulesStamp {
  version: number;
  /** A fingerprint of the bestiary, which a host can change without changing any code. */
  content: string;
}

export interface ReplayMetadata {
  id: string;
  /** ISO 8601, in UTC. */
  endedAt: string;
  rules: RulesStamp;
}

/** A recorder's output, once its match has ended. */
export interface ReplayDraft extends ReplayBody {
  names: SeatNames;
  /** For a floor of a Descent: the run, and how many floors came before. */
  floor?: { runId: string; depth: number };
}

/** The part of the content that a screen looks up while it draws, as it was on the day. */
export interface ContentExcerpt extends Partial<Bestiary> {
  encounter?: RaidEncounter;
  /** Every kit that a hero had. Files from before kits were each hero's own have one for each class. */
  heroKits?: ClassKit[];
  kits?: Partial<Record<HeroClass, ClassKit>>;
}

export interface RecordedHero extends Omit<HeroFrame, "kit"> {
  /** Its place in `heroKits`. */
  kit: number | undefined;
}

/** A row of a raid's file. What never changes is in the file's head. */
export interface RecordedFrame
  extends
    Omit<RaidFrame, "encounter" | "recap" | "run" | "boss" | "heroes">,
    Record<typeof BOSS_KEY, BossFrame> {
  heroes: RecordedHero[];
}

export interface RaidMarker {
  ms: number;
  /** `start` is the boss waking. */
  kind: "start" | "phase" | "death" | "end";
  /** Who fell. */
  seat?: number;
  /** The one that begins, counted from 0. */
  phase?: number;
}

export interface RaidSummary {
  outcome: "won" | "lost" | "abandoned";
  difficulty: DifficultyName;
  fightMs: number;
}

export interface PlayableRaidReplay extends ReplayMetadata {
  kind: "raid";
  /** For a Descent, how its last floor stood. The result, the encounter and the recap are that floor's too. */
  run?: RunView;
  durationMs: number;
  result: RaidSummary;
  encounter: RaidEncounter;
  recap: RaidRecap | undefined;
  markers: RaidMarker[];
  /** Any time will do, in any order. */
  frameAt(ms: number): RaidFrame;
}

export interface DuelMarker {
  /** As `Playback` times the log. */
  ms: number;
  /** `phase` is sudden death. */
  kind: "phase" | "death";
  /** Of its event in the log. */
  index: number;
  fighter?: number;
}

export interface PlayableDuelReplay extends ReplayMetadata {
  kind: "duel";
  durationMs: number;
  result: DuelEnding;
  markers: DuelMarker[];
  /** The species, moves and natures in play, as they were when it was recorded. */
  bestiary: Bestiary;
  /** As the room showed it at the end. */
  duel: DuelSnapshot;
  players: [DuellistSnapshot, DuellistSnapshot];
  cast: BattleLineup;
  log: BattleEvent[];
  /** Both teams, as far as the turns that were over by then had revealed them. */
  viewAt(logLength: number): BattleView;
}

export type Replay = PlayableRaidReplay | PlayableDuelReplay;
