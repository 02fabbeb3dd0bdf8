import { useState } from "preact/hooks";
import { MAX_HEROES } from "../../../../shared/content/arena.ts";
import { goesDeeper, type RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { MessageSender } from "../../../net/room-connection.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { ChoiceField } from "../../../ui/fields.tsx";
import { DeferredBossPicker } from "../../../widgets/bosses/deferred-picker.tsx";
import { RunChoiceButton } from "../../../widgets/descent/run-choice.tsx";
import { bossName } from "../../../widgets/raid/mechanic-texts.ts";
import type { RaidView } from "../session.ts";

const en = {
  bots: "Ally bots",
  addBot: "Add a bot",
  removeBot: "Remove a bot",
  setAsleep: "Difficulty and bots are set while the boss sleeps.",
  setAtStart: "Bots join before a run begins.",
};
const fr: typeof en = {
  bots: "Bots alliés",
  addBot: "Ajouter un bot",
  removeBot: "Retirer un bot",
  setAsleep: "La difficulté et les bots se règlent quand le boss dort.",
  setAtStart: "Les bots s’ajoutent avant le départ.",
};

/** For the host. */
export function RaidSettings({ frame, sender }: { frame: RaidFrame; sender: MessageSender }) {
  const { host, difficulties } = texts.value;
  const t = inLanguage({ en, fr });
  const awake = frame.stage !== "sleeping" || !!frame.run?.depth;
  const bots = frame.heroes.filter((hero) => hero.bot).length;
  return (
    <>
      {!frame.run && (
        <ChoiceField
          label={host.difficulty}
          names={difficulties}
          value={frame.difficulty}
          disabled={awake}
          onChange={(difficulty) => sender.send("difficulty", { difficulty })}
        />
      )}
      <div class="field">
        <span>{t.bots}</span>
        <div class="row">
          <Button
            repeats
            icon="minus"
            label={t.removeBot}
            disabled={awake || bots === 0}
            onPress={() => sender.send("removeBot")}
          />
          <output>{bots}</output>
          <Button
            repeats
            icon="plus"
            label={t.addBot}
            disabled={awake || frame.heroes.length >= MAX_HEROES}
            onPress={() => sender.send("addBot")}
          />
        </div>
      </div>
      {awake && <p class="quiet">{frame.run ? t.setAtStart : t.setAsleep}</p>}
    </>
  );
}

/** What a host who is in the arena has on their own screen. */
export function BenchedHostButtons(props: { view: RaidView; sender: MessageSender; onStart: () => void }) {
  const {
    view: { frame, plan },
    sender,
  } = props;
  const t = texts.value;
  const [isPicking, setPicking] = useState(false);
  if (frame.stage === "fighting" || (frame.run?.depth && frame.stage === "sleeping") || goesDeeper(frame))
    return null;
  return (
    <div class="row centred">
      {frame.run ? (
        <RunChoiceButton run={frame.run} sender={sender} />
      ) : (
        <Button icon="swap" label={t.chooseBoss} testId="choose-boss" onPress={() => setPicking(true)} />
      )}
      {frame.stage === "sleeping" && (
        <Button look="gold" testId="wake" onPress={() => sender.send("start") && props.onStart()}>
          {t.host.start(t.midSentence(bossName(frame)))}
        </Button>
      )}
      {isPicking && (
        <DeferredBossPicker
          chosen={plan.nextBoss || frame.encounter.id}
          onChoose={(boss) => sender.send("boss", { boss })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
