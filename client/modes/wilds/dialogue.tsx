import type { ComponentChildren } from "preact";
import { useBack } from "../../platform/back-button.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { useFocusOnChange, useMenuKeys } from "../../widgets/battle/keyboard.ts";
import { encounterName, targetName } from "./display-names.ts";
import { EncounterSummary } from "./encounter-summary.tsx";
import type { WildsBattle } from "./session.ts";
import { wildsTexts } from "./texts.ts";
import type { WildsProps } from "./wilds-props.ts";

interface Props {
  title: string;
  text: string;
  detail?: ComponentChildren;
  action: string;
  onDone: () => void;
}

/** A few words at the foot of the valley, which stays in sight. */
export function DialoguePanel({ title, text, detail, action, onDone }: Props) {
  const elementRef = useFocusOnChange<HTMLElement>("", "h2");
  useMenuKeys({ escape: onDone });
  return (
    <section class="panel sheet speech" data-testid="speech" ref={elementRef}>
      <header>
        <h2 tabIndex={-1} aria-describedby="speech-text">
          {title}
        </h2>
        {detail}
      </header>
      <p id="speech-text" class="said">
        {text}
      </p>
      <Button look="primary" testId="go-on" onPress={onDone}>
        {action}
      </Button>
    </section>
  );
}

export function EncounterIntro(
  props: Pick<WildsProps, "content" | "journey"> & { battle: WildsBattle; onDone: () => void },
) {
  const { content, journey, battle, onDone } = props;
  const t = wildsTexts();
  const name = encounterName(content, battle.encounter);
  const intro = content.encounters[battle.encounter]?.dialogue.intro;
  // A trial has a level of its own.
  const partyLevel = battle.cast.members[0]?.level ?? journey.hero.lvl;
  return (
    <DialoguePanel
      title={name}
      text={intro ? inLanguage(intro) : ""}
      detail={<EncounterSummary {...{ content, partyLevel }} encounter={battle.encounter} />}
      action={t.fight}
      onDone={onDone}
    />
  );
}

export function LockedTargetDialogue({
  content,
  status,
  target,
  onClose,
}: WildsProps & { target: string; onClose: () => void }) {
  useBack(onClose);
  const dialogueText = content.encounters[content.targets[target]?.encounter ?? ""]?.dialogue.locked;
  const gates = status.standings[target]?.waitsFor.map((gate) => targetName(content, gate)) ?? [];
  return (
    <DialoguePanel
      title={targetName(content, target)}
      text={dialogueText ? inLanguage(dialogueText) : wildsTexts().refusals["target-locked"]}
      detail={<span class="facts">{wildsTexts().beatFirst(gates.join(", "))}</span>}
      action={texts.value.close}
      onDone={onClose}
    />
  );
}
