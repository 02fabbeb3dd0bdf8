import "./fighter-dialog.css";
import { useState } from "preact/hooks";
import { effectiveSpeed, otherSide, type Fighter } from "../../../shared/battle/fighter.ts";
import { MAX_MOVES } from "../../../shared/battle/party-entry.ts";
import { fighterId, MAX_PARTY_SIZE } from "../../../shared/battle/state.ts";
import { AFFINITIES, effectivenessOf, type Affinity } from "../../../shared/content/bestiary/affinities.ts";
import { STATUS_NAMES } from "../../../shared/content/bestiary/statuses.ts";
import type { BattleFrame, FighterFrame } from "../../../shared/view/battle-frame.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { AffinityChip, AffinityIcon } from "./affinity.tsx";
import { ConditionIcon, conditionsOf } from "./conditions.tsx";
import { battleTerms, describeMove, describeStatus, describeTraits } from "./descriptions.ts";
import { fighterViewOf, moveById, speciesOf } from "./fighter-lookup.ts";
import { useHudContext } from "./hud-context.ts";
import { battleHudTexts } from "./hud-texts.ts";
import { HealthBar } from "./team-status.tsx";

const AffinityRow = ({ title, test }: { title: string; test: (other: Affinity) => boolean }) => (
  <p class="row">
    <span class="quiet">{title}</span>
    {AFFINITIES.filter(test).map((affinity) => (
      <AffinityChip key={affinity} affinity={affinity} />
    ))}
  </p>
);

function FighterFacts({
  shown,
  fighter,
  frame,
}: {
  shown: FighterFrame;
  fighter: Fighter;
  frame: BattleFrame;
}) {
  const t = battleHudTexts();
  const { view, bestiary } = useHudContext();
  const { stats } = battleTerms();
  const { affinity, traits } = speciesOf(shown, bestiary);
  const { race, used } = fighterViewOf(view, shown.id);
  const { races, raceBlurbs } = heroTexts.value;
  const { nature } = fighter;
  const isKnown = view.side === shown.side || Object.keys(used).length > 0;
  return (
    <div class="stack">
      <p class="row">
        <AffinityChip affinity={affinity} />
        {shown.health > 0 ? <HealthBar {...shown} /> : <b>{t.knockedOut}</b>}
      </p>
      <AffinityRow title={t.strongAgainst} test={(other) => effectivenessOf(affinity, other) === "strong"} />
      <AffinityRow title={t.weakTo} test={(other) => effectivenessOf(other, affinity) === "strong"} />
      <p class="row">
        <span class="quiet">{stats.speed}</span> {effectiveSpeed(fighter)}
        <span class="quiet">{t.nature}</span>{" "}
        {nature ? inLanguage(nature.names) : isKnown ? t.noNature : t.hidden}
        {nature?.raises && nature.lowers && ` (${stats[nature.raises]} ▲, ${stats[nature.lowers]} ▼)`}
      </p>
      {[...describeTraits(traits), ...(race ? [`${races[race]} · ${raceBlurbs[race]}`] : [])].map((trait) => (
        <p key={trait} class="fighter-trait">
          {trait}
        </p>
      ))}
      {conditionsOf(shown, frame).map(({ kind, label }) => {
        const status = STATUS_NAMES.find((name) => name === kind);
        return (
          <p key={kind}>
            <ConditionIcon kind={kind} /> {status ? describeStatus(status) : label}
          </p>
        );
      })}
    </div>
  );
}

function KnownMoves({ shown }: { shown: FighterFrame }) {
  const { view, bestiary } = useHudContext();
  const t = battleHudTexts();
  const { moves, used } = fighterViewOf(view, shown.id);
  const hasSecrets = view.side !== shown.side && moves.length < MAX_MOVES;
  return (
    <div class="stack">
      {moves.map((id) => {
        const move = moveById(id, bestiary);
        const cooldownLeft = (used[id] ?? 0) - view.turn;
        return (
          <div key={id}>
            <p class="row">
              <AffinityIcon affinity={move.affinity} />
              <b>{inLanguage(move.names)}</b>
              {cooldownLeft > 0 && <small class="fighter-trait">{t.rests(cooldownLeft)}</small>}
            </p>
            <p class="quiet">{describeMove(move)}</p>
          </div>
        );
      })}
      {hasSecrets && <p class="quiet">{moves.length > 0 ? t.hiddenMoves : t.noMovesSeen}</p>}
    </div>
  );
}

interface Props {
  first: number;
  frame: BattleFrame;
  onClose: () => void;
}

/** All that the viewer may know of any fighter. */
export function FighterDialog({ first, frame, onClose }: Props) {
  const [id, setId] = useState(first);
  const { state, owners, nameOf, sideClass } = useHudContext();
  const shown = frame.fighters.find((each) => each.id === id) as FighterFrame;
  const fighter = state.teams[shown.side].party[id % MAX_PARTY_SIZE] as Fighter;
  const other = otherSide(shown.side);
  const otherTeamButton = (
    <Button class={`cross-over ${sideClass(other)}`} icon="swap" onPress={() => setId(fighterId(other, 0))}>
      <bdi class="clipped">{owners[other]}</bdi>
    </Button>
  );
  return (
    <Dialog title={owners[shown.side]} action={otherTeamButton} onClose={onClose}>
      <div class={`fighter-sheet ${sideClass(shown.side)}`} data-testid="fighter-sheet">
        <div class="party-tabs" role="group" aria-label={battleHudTexts().fighters}>
          {state.teams[shown.side].party.map((member) => (
            <Button key={member.id} pressed={member.id === id} onPress={() => setId(member.id)}>
              <AffinityIcon affinity={member.affinity} />
              <span class="clipped">{nameOf(member.id)}</span>
            </Button>
          ))}
        </div>
        <FighterFacts {...{ shown, fighter, frame }} />
        <KnownMoves shown={shown} />
      </div>
    </Dialog>
  );
}
