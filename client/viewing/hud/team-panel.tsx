import type { ComponentChildren } from "preact";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame } from "../../../shared/view/battle-frame.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { AffinityIcon } from "../../widgets/battle/affinity.tsx";
import { ConditionIcon, conditionsOf } from "../../widgets/battle/conditions.tsx";
import { moveById, speciesOf } from "../../widgets/battle/fighter-lookup.ts";
import { useHudContext } from "../../widgets/battle/hud-context.ts";
import { spellOutArrows } from "../../widgets/battle/stat-arrows.ts";
import { HealthBar } from "../../widgets/battle/team-status.tsx";
import type { CameraController } from "../camera/camera-controller.ts";
import { fighterKey } from "../camera/duel-camera.ts";
import { FighterTile } from "./spectator-layout.tsx";
import { spectatorTexts } from "./texts.ts";

/** Read off the log, since the view is a turn ahead of the picture while that turn plays. */
function movesShown(shownLog: readonly BattleEvent[], id: number): string[] {
  return [
    ...new Set(shownLog.flatMap((event) => ("move" in event && event.fighter === id ? event.move : []))),
  ];
}

function Moves({ ids }: { ids: string[] }) {
  const { bestiary } = useHudContext();
  if (ids.length === 0) return <span class="shown-moves none">{spectatorTexts().noMoves}</span>;
  return (
    <span class="shown-moves">
      {ids.map((id) => (
        <span key={id} data-testid="shown-move">
          <AffinityIcon affinity={moveById(id, bestiary).affinity} />
          <span class="move-name">{inLanguage(moveById(id, bestiary).names)}</span>
        </span>
      ))}
    </span>
  );
}

interface Props {
  side: Side;
  frame: BattleFrame;
  /** The log, as far as it has been played back. */
  shownLog: readonly BattleEvent[];
  /** Beside the owner's name. */
  detail: ComponentChildren;
  controller: CameraController;
  onInspect: (id: number) => void;
}

/** One team, as far as it has been revealed. A tap follows a fighter in the field, and a second opens its sheet. */
export function TeamPanel({ side, frame, shownLog, detail, controller, onInspect }: Props) {
  const { bestiary, owners, sideClass, nameOf } = useHudContext();
  const party = frame.fighters.filter((fighter) => fighter.side === side);
  party.sort((a, b) => (a.slot ?? party.length) - (b.slot ?? party.length));
  return (
    <section class={`team-panel ${sideClass(side)}`} data-testid={`team-${side}`} data-members={party.length}>
      <h2 class="row">
        <bdi class="clipped">{owners[side]}</bdi>
        {detail}
      </h2>
      {party.map((fighter) => {
        const { id, slot, health } = fighter;
        const key = fighterKey(id);
        const conditions = conditionsOf(fighter, frame);
        const isInspected = slot === undefined || controller.followed === key;
        return (
          <FighterTile
            key={id}
            controller={controller}
            fighter={key}
            class={`${slot === undefined ? "benched" : ""} ${health === 0 ? "fallen" : ""}`}
            onPress={isInspected ? () => onInspect(id) : undefined}
          >
            <span class="row">
              <AffinityIcon affinity={speciesOf(fighter, bestiary).affinity} />
              <b class="clipped">{nameOf(id)}</b>
            </span>
            <HealthBar {...fighter} />
            <span class="row known">
              {conditions.map((condition) => (
                <ConditionIcon key={condition.kind} {...condition} />
              ))}
              <Moves ids={movesShown(shownLog, id)} />
            </span>
            <span class="spoken">{conditions.map(({ label }) => `${spellOutArrows(label)}. `)}</span>
          </FighterTile>
        );
      })}
    </section>
  );
}
