import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { formatDuration, texts } from "../../../platform/language/index.ts";
import { inverseLerp } from "../../../render/primitives/maths.ts";

/** Rounded up: a Yeti that still stands never reads 0%. */
export const bossHealthPercent = ({ boss }: RaidFrame): number =>
  Math.ceil((100 * boss.health) / boss.maxHealth);

/** The Yeti's name gives way to that of the coming attack, on a bar that fills as it winds up. */
function BossTitle({ frame }: { frame: RaidFrame }) {
  const { kind, startTick, strikeTick, settleTick, endTick } = frame.boss.action;
  const name = (texts.value.attacks as Partial<Record<string, string>>)[kind];
  const isOpening = kind === "stagger";
  if (!name || frame.tick > (isOpening ? endTick : settleTick)) return <h2>{texts.value.yeti}</h2>;
  const filled = inverseLerp(frame.tick, startTick, isOpening ? endTick : strikeTick);
  return (
    <p key={startTick} class={`cast ${isOpening ? "opening" : ""}`} style={{ "--filled": filled }}>
      {name}
    </p>
  );
}

export function BossBar({ frame }: { frame: RaidFrame }) {
  const t = texts.value;
  const percent = bossHealthPercent(frame);
  const asleep = frame.stage === "sleeping";
  return (
    <section class="boss">
      <header>
        <span>{t.difficulties[frame.difficulty]}</span>
        <BossTitle frame={frame} />
        <span>{asleep ? t.asleep : formatDuration(frame.fightTicks / TICKS_PER_SECOND)}</span>
      </header>
      <div
        class="boss-health"
        role="meter"
        aria-label={t.yeti}
        aria-valuenow={percent}
        style={{ "--share": (frame.boss.health / frame.boss.maxHealth).toFixed(3) }}
      >
        {frame.encounter.phases.slice(1).map(({ below = 0 }) => (
          <i key={below} style={{ left: `${below}%` }} />
        ))}
      </div>
    </section>
  );
}
