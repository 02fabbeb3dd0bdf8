import { encounterHash } from "../../../shared/content/bosses/hash.ts";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { DEFAULT_BOSS } from "../../../shared/protocol/profile.ts";
import type { RaidPlan } from "../../../shared/protocol/raid-schema.ts";
import type { RaidSetup } from "../../../shared/raid/state.ts";
import type { BossCatalogue } from "../../content/boss-catalogue.ts";
import { Refusal } from "../../errors.ts";

type Fight = Pick<RaidSetup, "encounter" | "practice">;

/** Whether attempts at the one can be compared with attempts at the other. */
export const isSameFight = (a: Fight, b: Fight): boolean =>
  a.practice?.phase === b.practice?.phase &&
  (a.encounter === b.encounter || encounterHash(a.encounter) === encounterHash(b.encounter));

interface PlanRequest {
  bosses: BossCatalogue;
  boss: string;
  /** Takes the place of the default boss. */
  encounter?: RaidEncounter;
  /** Only for a practice. */
  phase?: number;
}

/** Which boss a room's next round has, and in a practice, from which phase. It keeps a boss that the server loses. */
export class RoundPlanner {
  readonly isPractice: boolean;
  private boss: string;
  /** The boss of the round that is under way. */
  private playing: string;
  private encounter: RaidEncounter;
  private phase: number;

  constructor(
    private readonly shown: RaidPlan,
    private readonly request: PlanRequest,
  ) {
    const encounter = this.find(request.boss);
    if (!encounter) throw new Refusal("no-such-boss");
    this.encounter = encounter;
    this.boss = this.playing = request.boss;
    this.isPractice = request.phase !== undefined;
    this.phase = request.phase ?? 0;
  }

  /** Says whether there is such a boss. The one being fought can be chosen again, even if it has been removed. */
  chooseBoss(id: string, fought: RaidEncounter): boolean {
    const encounter = this.find(id) ?? (id === this.playing ? fought : undefined);
    if (!encounter) return false;
    this.boss = id;
    this.encounter = encounter;
    this.shown.nextBoss = id === this.playing ? "" : id;
    return true;
  }

  /** Call as each round begins. A practice keeps its phase, unless another phase or another boss is asked for. */
  nextFight(askedPhase?: number): Fight {
    const encounter = (this.encounter = this.find(this.boss) ?? this.encounter);
    this.phase = askedPhase ?? (this.boss === this.playing ? this.phase : 0);
    this.playing = this.boss;
    this.shown.nextBoss = "";
    if (!this.isPractice) return { encounter };
    const phase = Math.min(this.phase, encounter.phases.length - 1);
    this.shown.practicePhase = phase;
    this.showProblems();
    return { encounter, practice: { phase } };
  }

  /** Shows the problems of the current boss's file, and passes on its latest good version at each change. Returns the way to stop. */
  followFile(onChange: (encounter: RaidEncounter) => void): () => void {
    return this.request.bosses.onChange((id) => {
      if (id !== this.playing) return;
      this.showProblems();
      const encounter = this.find(id);
      if (encounter) onChange(encounter);
    });
  }

  private showProblems(): void {
    const problems = this.request.bosses.problemsOf(this.playing).join("\n");
    this.shown.problems = problems || (this.find(this.playing) ? "" : "The boss's file is gone.");
  }

  private find(id: string): RaidEncounter | undefined {
    const { bosses, encounter } = this.request;
    return (id === DEFAULT_BOSS && encounter) || bosses.get(id);
  }
}
