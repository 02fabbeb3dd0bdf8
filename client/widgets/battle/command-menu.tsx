import "./command-menu.css";
import { legalOptionsForSlot } from "../../../shared/battle/choices.ts";
import { otherSide, type Fighter, type Side } from "../../../shared/battle/fighter.ts";
import { activeFighters, fighterId, fighterInSlot, type SlotChoice } from "../../../shared/battle/state.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { ConditionIcon } from "./conditions.tsx";
import { moveById } from "./fighter-lookup.ts";
import { useHudContext, type BattleHudContext } from "./hud-context.ts";
import { battleHudTexts } from "./hud-texts.ts";
import { useFocusOnChange } from "./keyboard.ts";
import { isAboutToStrike, likelyTurnOrder, moveOptions, type MoveOption } from "./move-forecasts.ts";
import { BenchMemberCard, MoveCard, TargetCard } from "./option-cards.tsx";
import { targetInSlot, type ChoiceDraft } from "./use-choice-draft.ts";

function promptFor(
  { fighter, menu, chosen, slotCount, side }: ChoiceDraft,
  { state, nameOf }: BattleHudContext,
): string {
  const { ask } = battleHudTexts();
  if (typeof menu !== "string") return ask.target(inLanguage(menu.move.names));
  if (fighter) return (menu === "switch" ? ask.switch : ask.move)(nameOf(fighter.id));
  if (state.teams[side].party.some(({ hasFought }) => hasFought)) return ask.replacement;
  return slotCount > 1 ? ask.leads(chosen.length + 1, slotCount) : ask.lead;
}

/** Warns of a wind-up that is about to hit this fighter, or else says who is faster. */
function TurnHint({ fighter }: { fighter: Fighter }) {
  const { state, bestiary, nameOf } = useHudContext();
  const t = battleHudTexts();
  const foe = activeFighters(state.teams[otherSide(fighter.side)]).find((each) =>
    isAboutToStrike(state, each, fighter),
  );
  if (foe?.windUp) {
    return (
      <span class="row outlook threat">
        <ConditionIcon kind="windUp" />
        <span class="clipped">
          {t.threat(nameOf(foe.id), inLanguage(moveById(foe.windUp.move, bestiary).names))}
        </span>
      </span>
    );
  }
  const order = likelyTurnOrder(state);
  const place = order.get(fighter.id) ?? 1;
  const isTied = [...order.values()].filter((other) => other === place).length > 1;
  const atAnEnd = place === 1 ? t.order.first : place === order.size && t.order.last;
  return (
    <span class="row outlook">
      <span class="place" aria-hidden="true">
        {place}
      </span>
      <span class="clipped">{isTied ? t.order.tied : atAnEnd || t.order.nth(place, order.size)}</span>
    </span>
  );
}

/** `testId` marks the buttons that make a choice, or lead straight to one. */
export function CommandMenu({ draft, testId }: { draft: ChoiceDraft; testId?: string }) {
  const hud = useHudContext();
  const t = battleHudTexts();
  const { state } = hud;
  const { side, slot, fighter, menu, chosen, targets, choose, open, back, flee } = draft;
  const prompt = promptFor(draft, hud);
  const group = useFocusOnChange<HTMLDivElement>(`${slot} ${prompt}`, ".option:enabled");
  const switches = legalOptionsForSlot(state, side, slot, chosen).filter(
    (choice) => choice.type === "switch",
  );
  const showsMoves = fighter !== undefined && menu === "moves";

  function pickMove(option: MoveOption): void {
    const [only, other] = option.aims;
    if (only && !other) choose(only.choice);
    else open(option);
  }
  return (
    <div class="commands" role="group" aria-labelledby="battle-prompt" ref={group}>
      <p class="row prompt" id="battle-prompt">
        <b class="clipped">{prompt}</b>
        {fighter && <TurnHint fighter={fighter} />}
      </p>
      <div class="options" data-arrows>
        {back && <Button class="aside" icon="back" label={t.back} testId="choice-back" onPress={back} />}
        {showsMoves &&
          moveOptions(state, fighter).map((option) => (
            <MoveCard key={`${slot} ${option.id}`} {...{ option, testId }} onPress={() => pickMove(option)} />
          ))}
        {targets.map(({ target, forecasts, choice }) => (
          <TargetCard
            key={`at ${target.id}`}
            {...{ target, forecasts, testId }}
            onPress={() => choose(choice)}
          />
        ))}
        {(!fighter || menu === "switch") &&
          switches.map((choice) => (
            <BenchMemberCard
              key={`${slot} in ${choice.member}`}
              member={state.teams[side].party[choice.member] as Fighter}
              testId={testId}
              onPress={() => choose(choice)}
            />
          ))}
        {showsMoves && switches.length > 0 && (
          <Button class="aside numbered" icon="swap" testId="switch" onPress={() => open("switch")}>
            {t.switch}
          </Button>
        )}
        {showsMoves && flee && (
          <Button class="aside numbered" icon="dash" testId="flee" onPress={flee}>
            {t.flee}
          </Button>
        )}
      </div>
    </div>
  );
}

/** What a side has chosen, in words. */
export function ChoicesSummary({ side, choices }: { side: Side; choices: readonly SlotChoice[] }) {
  const { state, bestiary, nameOf } = useHudContext();
  const { chose } = battleHudTexts();
  function describe(choice: SlotChoice): string | undefined {
    if (choice.type === "switch") return chose.switch(nameOf(fighterId(side, choice.member)));
    const user = fighterInSlot(state.teams[side], choice.slot);
    if (!user || choice.type !== "move") return undefined;
    const move = moveById(choice.move, bestiary);
    const isAimed = state.teams[side].slots.length > 1 && (move.target === "foe" || move.target === "ally");
    const target = isAimed ? targetInSlot(state, side, move, choice.target) : undefined;
    return chose.move(nameOf(user.id), inLanguage(move.names), target && nameOf(target.id));
  }
  return <>{choices.map(describe).filter(Boolean).join(" · ")}</>;
}
