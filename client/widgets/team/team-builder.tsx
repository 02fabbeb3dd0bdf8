import "./team-builder.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_MOVES } from "../../../shared/battle/party-entry.ts";
import { SPECIES, type SpeciesId } from "../../../shared/content/bestiary/species.ts";
import { isHeroClass } from "../../../shared/content/looks.ts";
import { DEFAULT_BUILD } from "../../../shared/duel/team-rules.ts";
import { CREATURES_PER_TEAM } from "../../../shared/duel/team.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";
import { useSceneCover } from "../../platform/scene-cover.ts";
import type { MotionName } from "../../render/creatures/motions.ts";
import { motionForMove } from "../../render/creatures/move-motion.ts";
import { Button } from "../../ui/button.tsx";
import { useModal } from "../../ui/dialog.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { Toast } from "../../ui/toast.tsx";
import { ModelView } from "../model-view.tsx";
import { MemberTabs, TeamWeaknesses } from "./member-tabs.tsx";
import { MovePicker, NaturePicker, SpeciesPicker } from "./pickers.tsx";
import { saveTeamDraft, useSavedTeam, type SavedTeam } from "./saved-team.ts";
import { PresetButtons, SaveIndicator } from "./team-bar.tsx";
import {
  heroMemberOf,
  membersOf,
  movesOf,
  withMember,
  withMembersSwapped,
  type TeamMember,
} from "./team-draft.ts";
import { teamTexts } from "./texts.ts";

const TABS = ["species", "nature", "moves"] as const;

function TeamEditor({ profile, lineUp }: SavedTeam) {
  const t = teamTexts();
  const [place, setPlace] = useState(1);
  const [tab, setTab] = useState<(typeof TABS)[number]>("species");
  const [shown, setShown] = useState<{ motion?: MotionName; playCount: number }>({ playCount: 0 });
  /** So that trying another creature and coming back loses no build. */
  const benched = useRef(new Map<SpeciesId, TeamMember>()).current;
  const members = membersOf(lineUp);
  const member = members[place] ?? heroMemberOf(lineUp);
  const { model, names } = SPECIES[member.species];

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [tab, place]);

  const onChange = (changed: TeamMember) => saveTeamDraft(withMember(lineUp, place, changed));
  function moveTo(to: number): void {
    saveTeamDraft(withMembersSwapped(lineUp, place, to));
    setPlace(to);
  }
  function pickSpecies(species: SpeciesId): void {
    if (isHeroClass(species)) return saveTeamDraft({ ...lineUp, heroClass: species });
    const from = members.findIndex((each) => each.species === species);
    if (from >= 0) return saveTeamDraft(withMembersSwapped(lineUp, from, place));
    benched.set(member.species, member);
    onChange(benched.get(species) ?? { species, ...DEFAULT_BUILD });
  }
  const tabNames = {
    species: place === 0 ? t.tabs.heroClass : t.tabs.species,
    nature: t.tabs.nature,
    moves: `${t.tabs.moves} ${movesOf(member).length}/${MAX_MOVES}`,
  };

  return (
    <div class="workbench">
      <MemberTabs lineUp={lineUp} place={place} onPlace={setPlace} />
      <div class="team-preview">
        <ModelView model={model} look={profile.look} {...shown} label={inLanguage(names)} />
        {place > 0 && (
          <div class="reorder">
            <Button
              icon="up"
              label={t.earlier}
              testId="earlier"
              repeats
              disabled={place === 1}
              onPress={() => moveTo(place - 1)}
            />
            <Button
              icon="down"
              label={t.later}
              testId="later"
              repeats
              disabled={place === CREATURES_PER_TEAM}
              onPress={() => moveTo(place + 1)}
            />
          </div>
        )}
        <TeamWeaknesses lineUp={lineUp} />
      </div>
      <section class="team-editor">
        <Tabs
          label={inLanguage(names)}
          options={TABS}
          value={tab}
          onChange={setTab}
          renderOption={(name) => tabNames[name]}
        />
        <div key={`${tab} ${place}`} ref={list} class="team-picks">
          {tab === "species" && <SpeciesPicker member={member} members={members} onPick={pickSpecies} />}
          {tab === "nature" && <NaturePicker member={member} onChange={onChange} />}
          {tab === "moves" && (
            <MovePicker
              member={member}
              onChange={onChange}
              onShow={(move) => setShown({ motion: motionForMove(move), playCount: shown.playCount + 1 })}
            />
          )}
        </div>
      </section>
    </div>
  );
}

/** Loads the player's team, and saves each change. It fills its parent's height. `action` ends its top bar. */
function TeamBuilder({ action }: { action?: ComponentChildren }) {
  const { saved, failure, retry } = useSavedTeam();
  return (
    <div class="team-builder" data-testid="team-builder">
      <header>
        <h2>{teamTexts().title}</h2>
        {saved && <PresetButtons {...saved} />}
        {saved && <SaveIndicator {...saved} />}
        {action}
      </header>
      {saved ? (
        <TeamEditor {...saved} />
      ) : failure ? (
        <LoadFailed failure={failure} onRetry={retry} />
      ) : (
        <Loading />
      )}
    </div>
  );
}

/** The builder over the whole screen, which a phone needs. */
export function TeamDialog({ onClose }: { onClose: () => void }) {
  useSceneCover(true);
  return (
    <dialog
      ref={useModal(onClose)}
      class="team-dialog"
      tabIndex={-1}
      aria-label={teamTexts().title}
      onClose={onClose}
    >
      <TeamBuilder
        action={<Button icon="close" label={texts.value.close} testId="close-team" onPress={onClose} />}
      />
      <Toast />
    </dialog>
  );
}
