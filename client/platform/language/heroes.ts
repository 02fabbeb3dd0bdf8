import { computed } from "@preact/signals";
import { RACE_TRAITS } from "../../../shared/combat/hero.ts";
import { SPECIES, type SpeciesId } from "../../../shared/content/bestiary/species.ts";
import { RACE_NAMES } from "../../../shared/content/looks.ts";
import { settings } from "../settings.ts";

const HUMAN = RACE_TRAITS.humans.againstGrounded - 100;
const ELF = RACE_TRAITS.elf.againstFlying - 100;
const DWARF = RACE_TRAITS.dwarf.halvingChance;

const classNames = (language: "en" | "fr") => ({
  warrior: SPECIES.warrior.names[language],
  sorcerer: SPECIES.sorcerer.names[language],
  thief: SPECIES.thief.names[language],
});

const en = {
  race: "Race",
  heroClass: "Class",
  races: RACE_NAMES.en,
  raceBlurbs: {
    humans: `+${HUMAN}% damage to grounded foes, −${HUMAN}% to flying ones.`,
    elf: `+${ELF}% damage to flying foes, −${ELF}% to grounded ones. Swifter.`,
    dwarf: `${DWARF}% chance to take half damage.`,
  },
  classes: classNames("en"),
  classBlurbs: {
    warrior: "A wide cleave. The dash draws the boss.",
    sorcerer: "Bolts from afar. The blink leaves a healing rune.",
    thief: "Fast strikes, stronger from behind. Two dashes.",
  },
};

const fr: typeof en = {
  race: "Race",
  heroClass: "Classe",
  races: RACE_NAMES.fr,
  raceBlurbs: {
    humans: `+${HUMAN}\u00a0% de dégâts aux ennemis au sol, −${HUMAN}\u00a0% en vol.`,
    elf: `+${ELF}\u00a0% de dégâts aux ennemis en vol, −${ELF}\u00a0% au sol. Plus vif.`,
    dwarf: `${DWARF}\u00a0% de chances de subir moitié moins de dégâts.`,
  },
  classes: classNames("fr"),
  classBlurbs: {
    warrior: "De larges coups. Sa ruée attire le boss.",
    sorcerer: "Frappe de loin. Son bond laisse une rune de soin.",
    thief: "Des coups vifs, plus forts de dos. Deux ruées.",
  },
};

/** Races and classes, in the player's language. */
export const heroTexts = computed(() => ({ en, fr })[settings.value.language]);

/** For a raid, whose encounter names only built-in species. A battle has a bestiary of its own. */
export const speciesName = (species: SpeciesId): string => SPECIES[species].names[settings.value.language];
