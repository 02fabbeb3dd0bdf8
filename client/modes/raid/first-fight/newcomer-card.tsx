import "./newcomer-card.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { HERO_CLASSES, RACES, type HeroLook } from "../../../../shared/content/looks.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { profileRequest } from "../../../net/profile-api.ts";
import { heroTexts } from "../../../platform/language/heroes.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";
import { Button } from "../../../ui/button.tsx";
import { toastProfileError } from "../../../ui/profile-error.ts";
import { classJob, isAloneAmong } from "../../../widgets/raid/mechanic-texts.ts";
import { NameField } from "../../../widgets/settings/name-field.tsx";

const en = {
  title: "Choose your hero",
  done: "Done",
  traits: {
    warrior: "up close",
    sorcerer: "from afar",
    thief: "behind",
    humans: "strong",
    elf: "swift",
    dwarf: "tough",
  },
};

const fr: typeof en = {
  title: "Choisissez votre héros",
  done: "C’est bon",
  traits: {
    warrior: "de près",
    sorcerer: "de loin",
    thief: "de dos",
    humans: "fort",
    elf: "vif",
    dwarf: "solide",
  },
};

/** A choice shows at once, until the hero on the field has it or the server has refused it. */
function useLookChoice(me: HeroFrame) {
  const [wanted, setWanted] = useState<Partial<HeroLook>>({});
  const look = { ...me, ...wanted };
  const isMet = look.heroClass === me.heroClass && look.race === me.race;
  useEffect(() => {
    if (isMet) setWanted({});
  }, [isMet]);
  function choose(changes: Partial<HeroLook>): void {
    setWanted((before) => ({ ...before, ...changes }));
    profileRequest("/change", { changes }).catch((error: unknown) => {
      setWanted({});
      toastProfileError(error);
    });
  }
  return [look, choose] as const;
}

/** Not a dialog: the hero goes on moving, and only its controls take a touch. */
export function NewcomerCard({ frame, me, onDone }: { frame: RaidFrame; me: HeroFrame; onDone: () => void }) {
  const t = inLanguage({ en, fr });
  const { heroClass, race, classes, races, classBlurbs } = heroTexts.value;
  const [look, choose] = useLookChoice(me);

  // The stick and the buttons cancel a touch's default, which would leave the phone's keyboard up.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function leaveField({ target }: PointerEvent): void {
      const field = card.current?.querySelector("input");
      if (target !== field) field?.blur();
    }
    addEventListener("pointerdown", leaveField, true);
    return () => removeEventListener("pointerdown", leaveField, true);
  }, []);

  const option = (id: keyof typeof en.traits, name: string, changes: Partial<HeroLook>) => (
    <Button
      key={id}
      testId={`choose-${id}`}
      pressed={id === look.heroClass || id === look.race}
      onPress={() => choose(changes)}
    >
      {name}
      <small>{t.traits[id]}</small>
    </Button>
  );
  const job = !isAloneAmong(frame.heroes, me.seat) && classJob(frame.encounter, look.heroClass);

  return (
    <section ref={card} class="newcomer panel" aria-label={t.title} data-testid="newcomer-card">
      <header>
        <NameField />
        <Button look="gold" icon="check" label={t.done} testId="newcomer-done" onPress={onDone} />
      </header>
      <div class="tabs" role="group" aria-label={heroClass}>
        {HERO_CLASSES.map((id) => option(id, classes[id], { heroClass: id }))}
      </div>
      <p>{job || classBlurbs[look.heroClass]}</p>
      <div class="tabs" role="group" aria-label={race}>
        {RACES.map((id) => option(id, races[id], { race: id }))}
      </div>
    </section>
  );
}
