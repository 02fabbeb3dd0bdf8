import type { ComponentChildren } from "preact";
import { NATURE_PERCENT } from "../../../shared/battle/fighter.ts";
import { MAX_MOVES } from "../../../shared/battle/party-entry.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { SPECIES, type SpeciesId } from "../../../shared/content/bestiary/species.ts";
import type { Move, Stat } from "../../../shared/content/bestiary/types.ts";
import { HERO_CLASSES, isHeroClass } from "../../../shared/content/looks.ts";
import { learnableMoves, TEAM_SPECIES } from "../../../shared/duel/team-rules.ts";
import { isRankedSpecies } from "../../../shared/duel/team.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import { AffinityIcon } from "../battle/affinity.tsx";
import { battleTerms, describeMove, describeTraits } from "../battle/descriptions.ts";
import { MoveHeading } from "../battle/move-heading.tsx";
import { movesOf, type TeamMember } from "./team-draft.ts";
import { teamTexts } from "./texts.ts";

interface PickProps {
  id: string;
  heading: ComponentChildren;
  isPicked: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

const PickerOption = ({ id, heading, isPicked, onPress, children }: PickProps) => (
  <Button class="team-pick" testId={`pick-${id}`} pressed={isPicked} onPress={onPress}>
    <span class="row">
      {heading}
      <span class="tick">{isPicked && <Icon name="check" />}</span>
    </span>
    <span class="quiet">{children}</span>
  </Button>
);

interface SpeciesProps {
  member: TeamMember;
  members: TeamMember[];
  onPick: (species: SpeciesId) => void;
}

export function SpeciesPicker({ member, members, onPick }: SpeciesProps) {
  const t = teamTexts();
  const words = battleTerms();
  const ids = isHeroClass(member.species) ? HERO_CLASSES : (TEAM_SPECIES as SpeciesId[]);
  return ids.map((id) => {
    const { names, affinity, stats, traits } = SPECIES[id];
    const isPicked = id === member.species;
    const heading = (
      <>
        <AffinityIcon affinity={affinity} />
        <b>{inLanguage(names)}</b>
        {!isPicked && members.some(({ species }) => species === id) && <small>{t.inTeam}</small>}
      </>
    );
    return (
      <PickerOption key={id} {...{ id, heading, isPicked }} onPress={() => onPick(id)}>
        <span class="figures">
          {words.health} <b>{stats.health}</b> · {words.stats.strength} <b>{stats.strength}</b> ·{" "}
          {words.stats.speed} <b>{stats.speed}</b>
        </span>
        {describeTraits(traits).join(" ")}{" "}
        {!isRankedSpecies(id) && <em class="unranked">{t.roles.unranked}</em>}
      </PickerOption>
    );
  });
}

interface BuildProps {
  member: TeamMember;
  onChange: (member: TeamMember) => void;
}

export function NaturePicker({ member, onChange }: BuildProps) {
  const t = teamTexts();
  const change = (sign: string, stat: Stat) =>
    `${battleTerms().stats[stat]} ${t.percent(`${sign}${NATURE_PERCENT[stat]}`)}`;
  return Object.entries(BESTIARY.natures).map(([id, { names, raises, lowers }]) => (
    <PickerOption
      key={id}
      id={id}
      heading={<b>{inLanguage(names)}</b>}
      isPicked={id === member.nature}
      onPress={() => onChange({ ...member, nature: id })}
    >
      {raises ? <span class="raised">{change("+", raises)}</span> : t.plainNature}
      {lowers && <span class="lowered"> {change("−", lowers)}</span>}
    </PickerOption>
  ));
}

export function MovePicker({ member, onChange, onShow }: BuildProps & { onShow: (move: Move) => void }) {
  const t = teamTexts();
  const known = movesOf(member);
  function toggle(id: string, move: Move): void {
    const moves = known.includes(id) ? known.filter((each) => each !== id) : [...known, id];
    if (moves.includes(id)) onShow(move);
    if (moves.length > MAX_MOVES) toast(t.movesFull);
    else if (moves.length === 0) toast(t.lastMove);
    else onChange({ ...member, moves });
  }
  // The last learned are the usual four, so they come first.
  return learnableMoves(member.species)
    .reverse()
    .map((id) => {
      const move = BESTIARY.moves[id];
      if (!move) return null;
      const heading = <MoveHeading move={move} />;
      return (
        <PickerOption
          key={id}
          {...{ id, heading }}
          isPicked={known.includes(id)}
          onPress={() => toggle(id, move)}
        >
          {describeMove(move)}
        </PickerOption>
      );
    });
}
