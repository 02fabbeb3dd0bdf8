import "./team-status.css";
import type { ComponentChildren } from "preact";
import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame, FighterFrame } from "../../../shared/view/battle-frame.ts";
import { Button } from "../../ui/button.tsx";
import { AffinityIcon } from "./affinity.tsx";
import { ConditionIcon, conditionsOf } from "./conditions.tsx";
import { speciesOf } from "./fighter-lookup.ts";
import { useHudContext } from "./hud-context.ts";
import { battleHudTexts } from "./hud-texts.ts";
import { spellOutArrows } from "./stat-arrows.ts";

export function HealthBar({ health, maxHealth }: { health: number; maxHealth: number }) {
  const share = health / maxHealth;
  return (
    <span
      class={`life-bar ${share <= 0.25 ? "low" : share <= 0.5 ? "half" : ""}`}
      style={{ "--share": share }}
    >
      <span aria-hidden="true">
        {health}
        <small> / {maxHealth}</small>
      </span>
      <span class="spoken">{battleHudTexts().health(health, maxHealth)}.</span>
    </span>
  );
}

function ActiveFighter({
  fighter,
  frame,
  place,
}: {
  fighter: FighterFrame;
  frame: BattleFrame;
  place?: number;
}) {
  const conditions = conditionsOf(fighter, frame);
  return (
    <span class={`fielded ${fighter.windUp ? "winding" : ""}`}>
      <span class="row who">
        <AffinityIcon affinity={speciesOf(fighter, frame.bestiary).affinity} />
        <b class="clipped">{useHudContext().nameOf(fighter.id)}</b>
      </span>
      <span class="row conditions">
        {conditions.map((condition) => (
          <ConditionIcon key={condition.kind} {...condition} />
        ))}
      </span>
      <span class="row health">
        {place && (
          <span class="place" aria-hidden="true">
            {place}
          </span>
        )}
        <HealthBar {...fighter} />
      </span>
      <span class="spoken">{conditions.map(({ label }) => `${spellOutArrows(label)}. `)}</span>
    </span>
  );
}

interface Props {
  side: Side;
  frame: BattleFrame;
  /** Each fighter's likely place in the turn, while that is being chosen. */
  order: ReadonlyMap<number, number> | undefined;
  /** Beside the owner's name. */
  detail: ComponentChildren;
  onInspect: (id: number) => void;
}

/** One side's owner, its remaining fighters, and the health of those in the field. */
export function TeamStatus({ side, frame, order, detail, onInspect }: Props) {
  const { owners, sideClass } = useHudContext();
  const party = frame.fighters.filter((fighter) => fighter.side === side);
  const field = Array.from({ length: frame.slots[side] }, (_, slot) =>
    party.find((each) => each.slot === slot),
  );
  const first = field.find(Boolean) ?? party[0];
  return (
    <Button
      class={`plate ${sideClass(side)}`}
      testId={`plate-${sideClass(side)}`}
      onPress={() => first && onInspect(first.id)}
    >
      <span class="row owner">
        <bdi class="clipped">{owners[side]}</bdi>
        {detail}
        <span
          class="pips"
          role="img"
          aria-label={battleHudTexts().standing(
            party.filter(({ health }) => health > 0).length,
            party.length,
          )}
        >
          {party.map(({ id, health, maxHealth }) => (
            <i key={id} class={health === 0 ? "fallen" : ""} style={{ "--share": health / maxHealth }} />
          ))}
        </span>
      </span>
      <span class="field-row" data-slots={field.length}>
        {field.map((fighter, slot) =>
          fighter ? (
            <ActiveFighter
              key={`fighter ${fighter.id}`}
              {...{ fighter, frame }}
              place={order?.get(fighter.id)}
            />
          ) : (
            <span key={slot} class="fielded vacant" />
          ),
        )}
      </span>
    </Button>
  );
}
