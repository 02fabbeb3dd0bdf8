import type { ComponentChildren } from "preact";
import type { DamagePreview } from "../../../shared/battle/damage-preview.ts";
import type { Fighter } from "../../../shared/battle/fighter.ts";
import type { Affinity } from "../../../shared/content/bestiary/affinities.ts";
import type { Bestiary } from "../../../shared/content/bestiary/types.ts";
import { WEATHER_EFFECTS } from "../../../shared/weather/rules.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { AffinityIcon } from "./affinity.tsx";
import { battleTerms, describeMove } from "./descriptions.ts";
import { speciesOf } from "./fighter-lookup.ts";
import { useHudContext, type BattleHudContext } from "./hud-context.ts";
import { battleHudTexts } from "./hud-texts.ts";
import { knocksOut, matchupOf, type Matchup, type MoveOption } from "./move-forecasts.ts";
import { moveTags } from "./move-tags.ts";
import { spellOutArrows } from "./stat-arrows.ts";
import { HealthBar } from "./team-status.tsx";

export interface OptionCardProps {
  testId: string | undefined;
  onPress: () => void;
}

interface CardProps extends OptionCardProps {
  name: string;
  affinity: Affinity | undefined;
  /** The card's accessible label, as sentences. */
  spoken: (string | false)[];
  grade?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

function OptionCard({ name, affinity, spoken, grade = "", disabled, testId, onPress, children }: CardProps) {
  const { affinities, neutral } = battleTerms();
  const label = spellOutArrows(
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

const cancelChanceOf = ({ target }: DamagePreview, bestiary: Bestiary): number =>
  speciesOf(target, bestiary).traits.cancelChance ?? 0;

function forecastLabel(forecast: DamagePreview, { bestiary, nameOf }: BattleHudContext): string {
  const t = battleHudTexts();
  const { target, damage, effectiveness } = forecast;
  const cancelChance = cancelChanceOf(forecast, bestiary);
  const parts = [
    t.forecast(damage, nameOf(target.id)),
    effectiveness !== "neutral" && t.effectiveness[effectiveness].toLowerCase(),
    knocksOut(forecast) && t.wouldKnockOut,
    cancelChance > 0 && t.mayCancel(cancelChance),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** Strong if it is against anyone; weak only if it is against all. */
function overallEffectiveness(forecasts: DamagePreview[]): "strong" | "weak" | undefined {
  const grades = forecasts.filter(({ damage }) => damage > 0).map(({ effectiveness }) => effectiveness);
  if (grades.includes("strong")) return "strong";
  return grades.length > 0 && !grades.includes("neutral") ? "weak" : undefined;
}

function DamageForecast({ forecasts }: { forecasts: DamagePreview[] }) {
  if (forecasts.length === 0) return null;
  const t = battleHudTexts();
  const damages = forecasts.map(({ damage }) => damage);
  const [least, most] = [Math.min(...damages), Math.max(...damages)];
  const grade = overallEffectiveness(forecasts);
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

function cancelChanceTags(forecasts: DamagePreview[], { bestiary }: BattleHudContext): string[] {
  const chance =
    forecasts.length > 0 ? Math.min(...forecasts.map((each) => cancelChanceOf(each, bestiary))) : 0;
  return chance > 0 ? [battleHudTexts().mayCancel(chance)] : [];
}

export function MoveCard({
  option: { move, cooldownLeft, aims, overheats },
  ...props
}: OptionCardProps & { option: MoveOption }) {
  const hud = useHudContext();
  const cooldownText = aims.length === 0 && battleHudTexts().rests(cooldownLeft);
  const heat = !cooldownText && overheats && battleHudTexts().overheats(WEATHER_EFFECTS.overheatHarm);
  const forecasts = aims.flatMap((aim) => aim.forecasts);
  const hasManySlots = hud.view.teams.some(({ slots }) => slots.length > 1);
  const spoken = forecasts.map((forecast) => forecastLabel(forecast, hud));
  return (
    <OptionCard
      {...props}
      name={inLanguage(move.names)}
      affinity={move.affinity}
      spoken={[cooldownText && `${cooldownText}.`, heat && `${heat}.`, ...spoken, describeMove(move)]}
      grade={overallEffectiveness(forecasts)}
      disabled={aims.length === 0}
    >
      {cooldownText ? <span class="rest">{cooldownText}</span> : <DamageForecast forecasts={forecasts} />}
      <span class="tags">
        {heat && <b class="overheats">{heat} </b>}
        {[...cancelChanceTags(forecasts, hud), ...moveTags(move, hasManySlots)].join(" · ")}
      </span>
    </OptionCard>
  );
}

const healthLabel = ({ combatant }: Fighter): string =>
  `${battleHudTexts().health(combatant.health, combatant.maxHealth)}.`;

const Health = ({ of: { combatant } }: { of: Fighter }) => (
  <span class="row">
    <HealthBar health={combatant.health} maxHealth={combatant.maxHealth} />
  </span>
);

export function TargetCard({
  target,
  forecasts,
  ...props
}: OptionCardProps & { target: Fighter; forecasts: DamagePreview[] }) {
  const hud = useHudContext();
  return (
    <OptionCard
      {...props}
      name={hud.nameOf(target.id)}
      affinity={target.affinity}
      spoken={[healthLabel(target), ...forecasts.map((forecast) => forecastLabel(forecast, hud))]}
      grade={overallEffectiveness(forecasts)}
    >
      <Health of={target} />
      <span class="row">
        <DamageForecast forecasts={forecasts} />
        <span class="tags">{cancelChanceTags(forecasts, hud)}</span>
      </span>
    </OptionCard>
  );
}

const namesOf = (fighters: Fighter[], nameOf: BattleHudContext["nameOf"]): string =>
  [...new Set(fighters.map(({ id }) => nameOf(id)))].join(", ");

function MatchupHint({ kind, foes }: { kind: keyof Matchup; foes: Fighter[] }) {
  const { nameOf } = useHudContext();
  return (
    <span class={`hint ${kind === "beats" ? "good" : "bad"}`}>
      {kind === "beats" ? "▲" : "▼"} {battleHudTexts()[kind]}{" "}
      <span class="names">{namesOf(foes, nameOf)}</span>
      {[...new Set(foes.map(({ affinity }) => affinity))].map((affinity) => (
        <AffinityIcon key={affinity} affinity={affinity} />
      ))}
    </span>
  );
}

/** A member of the bench, with how it would fare. */
export function BenchMemberCard({ member, ...props }: OptionCardProps & { member: Fighter }) {
  const { state, nameOf } = useHudContext();
  const t = battleHudTexts();
  const matchup = matchupOf(state, member);
  const [beats = false, fears = false] = (["beats", "fears"] as const).map(
    (kind) => matchup[kind].length > 0 && `${t[kind]} ${namesOf(matchup[kind], nameOf)}`,
  );
  const even = !beats && !fears && t.even;
  return (
    <OptionCard
      {...props}
      name={nameOf(member.id)}
      affinity={member.affinity}
      spoken={[healthLabel(member), ...[beats, fears, even].map((hint) => hint && `${hint}.`)]}
    >
      <Health of={member} />
      {beats && <MatchupHint kind="beats" foes={matchup.beats} />}
      {fears && <MatchupHint kind="fears" foes={matchup.fears} />}
      {even && <span class="hint">{even}</span>}
    </OptionCard>
  );
}
