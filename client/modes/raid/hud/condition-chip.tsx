import "./condition-chip.css";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import { cancelChanceOf } from "../../../../shared/raid/traits.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";
import { conditionOf, type BossCondition } from "./boss-condition.ts";

type Kind = BossCondition["kind"];

/** A label, short since it covers part of the bar, then a hint. Those with no hint have their mechanic's own. */
type Words = Record<Kind, [label: string, hint?: string]>;

const en = (blows: number): Words => ({
  above: ["In the air", "You can still hit it in the air, and elves hit harder"],
  below: ["Submerged", "Nothing can strike it until it comes up"],
  invulnerable: ["Invulnerable"],
  guarded: ["Guarding"],
  armoured: [`Stops 1 in ${blows}`, `Armour stops 1 blow in ${blows}: find a weak side, or open it`],
  openable: ["Pass to open it"],
  open: ["Laid open", "It is laid open: every blow lands, and harder"],
  weakSide: ["Weak side"],
});

/** No word agrees with the boss, whose gender is unknown. */
const fr = (blows: number): Words => ({
  above: ["En vol", "Frappez même en vol\u00a0: les elfes y font plus mal"],
  below: ["En plongée", "Hors d’atteinte jusqu’à sa remontée"],
  invulnerable: ["Invulnérable"],
  guarded: ["En garde"],
  armoured: [
    `Pare 1 sur ${blows}`,
    `L’armure pare 1 coup sur ${blows}\u00a0: visez un point faible, ou ouvrez-la`,
  ],
  openable: ["Ouvrez sa garde"],
  open: ["À découvert", "À découvert\u00a0: tous vos coups portent, et plus fort"],
  weakSide: ["Point faible"],
});

/** Strokes on the grid of `Icon`. */
const SHIELD = "M12 2l8 3v8l-8 9-8-9V5z";
const PATHS: Record<Kind, string> = {
  above: "M12 18L8 9 2 6l2 8zM12 18l4-9 6-3-2 8z",
  below: "M2 6l5-2 5 2 5-2 5 2M12 10v11M7 16l5 5 5-5",
  invulnerable: `${SHIELD}M8 11h8`,
  guarded: SHIELD,
  armoured: SHIELD,
  openable: "M5 11h14v10H5zM8 11V6l2-3h4l2 3M12 15v2",
  open: "M9 3L3 5v8l6 7M15 3l6 2v8l-6 7M13 5l-2 5 2 3-2 5",
  weakSide: "M12 5l7 7-7 7-7-7zM12 1v7M12 16v7M1 12h7M16 12h7",
};

function wordsFor({ encounter }: RaidFrame, kind: Kind): Words[Kind] {
  const cancelChance = cancelChanceOf(encounter.boss.species) || 100;
  return inLanguage({ en, fr })(Math.round(100 / cancelChance))[kind];
}

/** What the hint line can teach about the boss as it is now. */
export function conditionHint(frame: RaidFrame, me: HeroFrame): { kind: Kind; text: string } | undefined {
  const kind = conditionOf(frame, me)?.kind;
  const text = kind && wordsFor(frame, kind)[1];
  return text ? { kind, text } : undefined;
}

/** On the boss's health bar, at the end that is away from its edge. */
export function ConditionChip({ frame, me }: { frame: RaidFrame; me?: HeroFrame }) {
  const condition = conditionOf(frame, me);
  if (!condition) return null;
  const { kind, ticksLeft } = condition;
  const side = 2 * frame.boss.health > frame.boss.maxHealth ? "left" : "right";
  return (
    <b
      key={kind}
      class="boss-condition"
      style={{ [side]: 0 }}
      data-testid="boss-condition"
      data-condition={kind}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[kind]} />
      </svg>
      {wordsFor(frame, kind)[0]}
      {ticksLeft !== undefined && ` ${Math.max(1, Math.ceil(ticksLeft / TICKS_PER_SECOND))}\u00a0s`}
    </b>
  );
}
