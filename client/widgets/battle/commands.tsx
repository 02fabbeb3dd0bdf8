import "./commands.css";
import { optionsFor } from "../../../shared/battle/choices.ts";
import { otherSide, type Fighter, type Side } from "../../../shared/battle/fighter.ts";
import { fieldOf, fighterId, fighterIn, type Choice } from "../../../shared/battle/state.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { isAboutToStrike, moveOptions, turnOrder, type MoveOption } from "./advice.ts";
import { ConditionIcon } from "./conditions.tsx";
import { hudTexts } from "./hud-texts.ts";
import { useFocusOnChange } from "./keys.ts";
import { MemberCard, MoveCard, TargetCard } from "./options.tsx";
import { moveCalled } from "./roster.ts";
import { useSight, type Sight } from "./sight.ts";
import { targetOf, type Draft } from "./use-draft.ts";

function promptFor({ fighter, menu, chosen, slotCount, side }: Draft, { state, nameOf }: Sight): string {
  const { ask } = hudTexts();
  if (typeof menu !== "string") return ask.target(inLanguage(menu.move.names));
  if (fighter) return (menu === "switch" ? ask.switch : ask.move)(nameOf(fighter.id));
  if (state.teams[side].party.some(({ hasFought }) => hasFought)) return ask.replacement;
  return slotCount > 1 ? ask.leads(chosen.length + 1, slotCount) : ask.lead;
}

/** The one thing to know before choosing: a blow that is about to fall on this fighter, or else who is faster. */
function Outlook({ fighter }: { fighter: Fighter }) {
  const { state, nameOf } = useSight();
  const t = hudTexts();
  const foe = fieldOf(state.teams[otherSide(fighter.side)]).find((each) =>
    isAboutToStrike(state, each, fighter),
  );
  if (foe?.windUp) {
    return (
      <span class="row outlook threat">
        <ConditionIcon sign="windUp" />
        <span class="clipped">{t.threat(nameOf(foe.id), inLanguage(moveCalled(foe.windUp.move).names))}</span>
      </span>
    );
  }
  const order = turnOrder(state);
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
export function Commands({ draft, testId }: { draft: Draft; testId?: string }) {
  const sight = useSight();
  const t = hudTexts();
  const { state } = sight;
  const { side, slot, fighter, menu, chosen, targets, choose, open, back, flee } = draft;
  const prompt = promptFor(draft, sight);
  const group = useFocusOnChange<HTMLDivElement>(`${slot} ${prompt}`, ".option:enabled");
  const switches = optionsFor(state, side, slot, chosen).filter((choice) => choice.type === "switch");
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
        {fighter && <Outlook fighter={fighter} />}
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
            <MemberCard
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
export function Chosen({ side, choices }: { side: Side; choices: readonly Choice[] }) {
  const { state, nameOf } = useSight();
  const { chose } = hudTexts();
  function tell(choice: Choice): string | undefined {
    if (choice.type === "switch") return chose.switch(nameOf(fighterId(side, choice.member)));
    const user = fighterIn(state.teams[side], choice.slot);
    if (!user || choice.type !== "move") return undefined;
    const move = moveCalled(choice.move);
    const isAimed = state.teams[side].slots.length > 1 && (move.target === "foe" || move.target === "ally");
    const target = isAimed ? targetOf(state, side, move, choice.target) : undefined;
    return chose.move(nameOf(user.id), inLanguage(move.names), target && nameOf(target.id));
  }
  return <>{choices.map(tell).filter(Boolean).join(" · ")}</>;
}
