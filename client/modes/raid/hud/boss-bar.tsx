import { BOSS_RULES } from "../../../../shared/content/enemy-rules.ts";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import { markerOf, mechanicOf } from "../../../../shared/raid/mechanic.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { formatDuration, texts } from "../../../platform/language/index.ts";
import { inverseLerp } from "../../../render/primitives/maths.ts";
import { MarkerIcon } from "../../../widgets/raid/marker-icon.tsx";
import { bossName, mechanicName } from "../../../widgets/raid/mechanic-texts.ts";
import { currentCast } from "./boss-status.ts";
import { conditionCode } from "./condition-code.ts";

/** Rounded up: a boss that still stands never reads 0%. */
export const bossHealthPercent = ({ boss }: RaidFrame): number =>
  Math.ceil((100 * boss.health) / boss.maxHealth);

/** The boss's name gives way to that of the coming attack, on a bar that fills as it winds up. */
function BossTitle({ frame }: { frame: RaidFrame }) {
  const { encounter, boss } = frame;
  if (boss.action.kind === "stagger") return <p class="cast opening">{texts.value.staggered}</p>;
  const cast = currentCast(frame);
  if (!cast) return <h2 class="clipped">{bossName(frame)}</h2>;
  const { attack, filled, progress } = cast;
  return (
    <p key={`${attack} ${boss.action.startTick}`} class="cast" style={{ "--filled": filled }}>
      <span class="clipped">{mechanicName(encounter, attack)}</span>
      {progress !== undefined && (
        <b class="cast-progress" data-testid="cast-progress" style={{ "--filled": progress / 100 }}>
          <MarkerIcon marker={markerOf(mechanicOf(encounter, cast))} />
          {progress}%
        </b>
      )}
    </p>
  );
}

/** After a break, it drains for as long as the boss is staggered. */
function BreakGauge({ frame: { gauge, boss, tick } }: { frame: RaidFrame }) {
  const { kind, startTick, endTick } = boss.action;
  const isBroken = kind === "stagger" && endTick - startTick >= BOSS_RULES.breakTicks;
  const share = isBroken ? 1 - inverseLerp(tick, startTick, endTick) : gauge / 100;
  return (
    <div
      class={`break-gauge ${isBroken || gauge >= 100 ? "full" : ""}`}
      role="meter"
      aria-label={texts.value.breakGauge}
      aria-valuenow={Math.floor(gauge)}
      data-testid="break-gauge"
      style={{ "--share": share.toFixed(2) }}
    />
  );
}

export function BossBar({ frame, me }: { frame: RaidFrame; me?: HeroFrame }) {
  const t = texts.value;
  const asleep = frame.stage === "sleeping";
  const conditions = conditionCode.value;
  return (
    <section class="boss">
      <header>
        <span>{frame.run ? t.floor(frame.run.depth + 1) : t.difficulties[frame.difficulty]}</span>
        <BossTitle frame={frame} />
        <span>{asleep ? t.asleep : formatDuration(frame.fightTicks / TICKS_PER_SECOND)}</span>
      </header>
      <div
        class="boss-health"
        role="meter"
        aria-label={bossName(frame)}
        aria-valuenow={bossHealthPercent(frame)}
        style={{ "--share": (frame.boss.health / frame.boss.maxHealth).toFixed(3) }}
      >
        {frame.encounter.phases.map(
          ({ below }, phase) => phase > 0 && !!below && <i key={phase} style={{ left: `${below}%` }} />,
        )}
        {conditions && <conditions.ConditionChip {...{ frame, me }} />}
      </div>
      <BreakGauge frame={frame} />
    </section>
  );
}
