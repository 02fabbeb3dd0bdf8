import type { ComponentChildren } from "preact";
import type { Fighter } from "../../../shared/battle/fighter.ts";
import type { Forecast } from "../../../shared/battle/forecast.ts";
import type { Affinity } from "../../../shared/content/bestiary/affinities.ts";
import { WEATHER_EFFECTS } from "../../../shared/weather/table.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { knocksOut, matchupOf, type Matchup, type MoveOption } from "./advice.ts";
import { AffinityIcon } from "./affinity.tsx";
import { withoutArrows } from "./arrows.ts";
import { battleWords, describeMove } from "./describe.ts";
import { hudTexts } from "./hud-texts.ts";
import { moveTags } from "./move-tags.ts";
import { HealthBar } from "./plate.tsx";
import { speciesOf } from "./roster.ts";
import { useSight, type Sight } from "./sight.ts";

export interface OptionProps {
  testId: string | undefined;
  onPress: () => void;
}

interface CardProps extends OptionProps {
  name: string;
  affinity: Affinity | undefined;
  /** All that the card shows, and more, as sentences. */
  spoken: (string | false)[];
  grade?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

function Card({ name, affinity, spoken, grade = "", disabled, testId, onPress, children }: CardProps) {
  const { affinities, neutral } = battleWords();
  const label = withoutArrows(
    [`${name}, ${affinity ? affinities[affinity] : neutral}.`, ...spoken].filter(Boolean).join(" "),
  );
  return (
    <Button
      class={`option ${grade}`}
      testId={disabled ? undefined : testId}
      {...{ label, disabled, onPress }}
    >
      <span class="row name">
        <AffinityIcon affinity={affinity} />
        <b>{name}</b>
      </span>
      {children}
    </Button>
  );
}

const cancelChanceOf = ({ target }: Forecast): number => speciesOf(target).traits.cancelChance ?? 0;

function speakForecast(forecast: Forecast, { nameOf }: Sight): string {
  const t = hudTexts();
  const { target, damage, effectiveness } = forecast;
  const parts = [
    t.forecast(damage, nameOf(target.id)),
    effectiveness !== "neutral" && t.effectiveness[effectiveness].toLowerCase(),
    knocksOut(forecast) && t.wouldKnockOut,
    cancelChanceOf(forecast) > 0 && t.mayCancel(cancelChanceOf(forecast)),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** Strong if it is against anyone; weak only if it is against all. */
function gradeOf(forecasts: Forecast[]): "strong" | "weak" | undefined {
  const grades = forecasts.filter(({ damage }) => damage > 0).map(({ effectiveness }) => effectiveness);
  if (grades.includes("strong")) return "strong";
  return grades.length > 0 && !grades.includes("neutral") ? "weak" : undefined;
}

function Damage({ forecasts }: { forecasts: Forecast[] }) {
  if (forecasts.length === 0) return null;
  const t = hudTexts();
  const damages = forecasts.map(({ damage }) => damage);
  const [least, most] = [Math.min(...damages), Math.max(...damages)];
  const grade = gradeOf(forecasts);
  const verdict = forecasts.some(knocksOut) ? "knockout" : grade;
  if (most === 0) return <span class="row damage weak">{t.misses}</span>;
  return (
    <span class={`row damage ${grade ?? ""}`}>
      <b>{least === most ? most : `${least}–${most}`}</b>
      <small class={verdict ? "unit" : ""}>{t.damage}</small>
      {verdict && (
        <small class={`verdict ${verdict}`}>
          {verdict === "knockout" ? t.knockout : t.effectiveness[verdict]}
        </small>
      )}
    </span>
  );
}

function riskOf(forecasts: Forecast[]): string[] {
  const chance = forecasts.length > 0 ? Math.min(...forecasts.map(cancelChanceOf)) : 0;
  return chance > 0 ? [hudTexts().mayCancel(chance)] : [];
}

export function MoveCard({
  option: { move, rest, aims, overheats },
  ...props
}: OptionProps & { option: MoveOption }) {
  const sight = useSight();
  const resting = aims.length === 0 && hudTexts().rests(rest);
  const heat = !resting && overheats && hudTexts().overheats(WEATHER_EFFECTS.overheatHarm);
  const forecasts = aims.flatMap((aim) => aim.forecasts);
  const hasManySlots = sight.view.teams.some(({ slots }) => slots.length > 1);
  const spoken = forecasts.map((forecast) => speakForecast(forecast, sight));
  return (
    <Card
      {...props}
      name={inLanguage(move.names)}
      affinity={move.affinity}
      spoken={[resting && `${resting}.`, heat && `${heat}.`, ...spoken, describeMove(move)]}
      grade={gradeOf(forecasts)}
      disabled={aims.length === 0}
    >
      {resting ? <span class="rest">{resting}</span> : <Damage forecasts={forecasts} />}
      <span class="tags">
        {heat && <b class="overheats">{heat} </b>}
        {[...riskOf(forecasts), ...moveTags(move, hasManySlots)].join(" · ")}
      </span>
    </Card>
  );
}

const speakHealth = ({ combatant }: Fighter): string =>
  `${hudTexts().health(combatant.health, combatant.maxHealth)}.`;

const Health = ({ of: { combatant } }: { of: Fighter }) => (
  <span class="row">
    <HealthBar health={combatant.health} maxHealth={combatant.maxHealth} />
  </span>
);

export function TargetCard({
  target,
  forecasts,
  ...props
}: OptionProps & { target: Fighter; forecasts: Forecast[] }) {
  const sight = useSight();
  return (
    <Card
      {...props}
      name={sight.nameOf(target.id)}
      affinity={target.affinity}
      spoken={[speakHealth(target), ...forecasts.map((forecast) => speakForecast(forecast, sight))]}
      grade={gradeOf(forecasts)}
    >
      <Health of={target} />
      <span class="row">
        <Damage forecasts={forecasts} />
        <span class="tags">{riskOf(forecasts)}</span>
      </span>
    </Card>
  );
}

const namesOf = (fighters: Fighter[], nameOf: Sight["nameOf"]): string =>
  [...new Set(fighters.map(({ id }) => nameOf(id)))].join(", ");

function Hint({ kind, foes }: { kind: keyof Matchup; foes: Fighter[] }) {
  const { nameOf } = useSight();
  return (
    <span class={`hint ${kind === "beats" ? "good" : "bad"}`}>
      {kind === "beats" ? "▲" : "▼"} {hudTexts()[kind]} <span class="names">{namesOf(foes, nameOf)}</span>
      {[...new Set(foes.map(({ affinity }) => affinity))].map((affinity) => (
        <AffinityIcon key={affinity} affinity={affinity} />
      ))}
    </span>
  );
}

/** A member of the bench, with how it would fare. */
export function MemberCard({ member, ...props }: OptionProps & { member: Fighter }) {
  const { state, nameOf } = useSight();
  const t = hudTexts();
  const matchup = matchupOf(state, member);
  const [beats = false, fears = false] = (["beats", "fears"] as const).map(
    (kind) => matchup[kind].length > 0 && `${t[kind]} ${namesOf(matchup[kind], nameOf)}`,
  );
  const even = !beats && !fears && t.even;
  return (
    <Card
      {...props}
      name={nameOf(member.id)}
      affinity={member.affinity}
      spoken={[speakHealth(member), ...[beats, fears, even].map((hint) => hint && `${hint}.`)]}
    >
      <Health of={member} />
      {beats && <Hint kind="beats" foes={matchup.beats} />}
      {fears && <Hint kind="fears" foes={matchup.fears} />}
      {even && <span class="hint">{even}</span>}
    </Card>
  );
}
