import { FEATS, type Counter, type Feat } from "../../../shared/content/feats.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

type Goals = Record<Counter | "level", (needed: number) => string>;

const enOn = (grade: number) => ["", "", " on Hard", " on Nightmare"][grade] ?? "";
const frOn = (grade: number) => ["", "", " en Difficile", " en Cauchemar"][grade] ?? "";

const en = {
  titles: {
    blooded: "Blooded",
    veteran: "Veteran",
    slayer: "Giant Slayer",
    "yeti-tamer": "Yeti Tamer",
    "dragon-slayer": "Dragon Slayer",
    "stone-breaker": "Stone Breaker",
    "tide-turner": "Tide Turner",
    "winters-end": "Winter’s End",
    fireproof: "Fireproof",
    "mountain-mover": "Mountain Mover",
    unsinkable: "Unsinkable",
    unbowed: "Unbowed",
    flawless: "Flawless",
    nimble: "Nimble",
    ghost: "Ghost",
    "guard-breaker": "Guard Breaker",
    "helping-hand": "Helping Hand",
    lifesaver: "Lifesaver",
    reliable: "Reliable",
    "full-house": "Full House",
    "lone-wolf": "Lone Wolf",
    duellist: "Duellist",
    champion: "Champion",
    delver: "Delver",
    "deep-one": "Of the Deep",
    "cave-dweller": "Cave Dweller",
    "sure-footed": "Sure-Footed",
    daredevil: "Daredevil",
    abyssal: "Abyssal",
    regular: "Regular",
    warlord: "Warlord",
    archmage: "Archmage",
    shadow: "Shadow",
    seasoned: "Seasoned",
    legend: "Legend",
  } satisfies Record<Feat, string>,
  goals: {
    bosses: (count) => (count === 1 ? "Beat a boss" : `Beat ${count} bosses`),
    yeti: (grade) => `Beat the Yeti${enOn(grade)}`,
    dragon: (grade) => `Beat the Dragon${enOn(grade)}`,
    golem: (grade) => `Beat the Golem${enOn(grade)}`,
    tidecoil: (grade) => `Beat the Tidecoil${enOn(grade)}`,
    noFall: (grade) => `Beat a boss${enOn(grade)} with nobody falling`,
    alone: (grade) => `Beat a boss alone${enOn(grade)}`,
    perfects: (count) => `Make ${count} perfect dodges in one fight`,
    breaks: (count) => `Break a boss’s guard ${count} times, and win`,
    revives: (count) => `Revive ${count} allies`,
    mechanics: (count) => `Play your part in ${count} mechanics`,
    party: (count) => `Beat a boss with ${count} people`,
    duels: (count) => `Win ${count} duels`,
    tournament: () => "Win a party’s tournament",
    depth: (count) => `Beat ${count} bosses in one Descent`,
    runs: (count) => (count === 1 ? "Win a Descent" : `Win ${count} Descents`),
    runNoFall: () => "Win a Descent with nobody falling",
    rung: (rung) => `Win a Descent on rung ${rung} or above`,
    dailies: (count) => `Beat a boss of the daily on ${count} days`,
    warrior: () => "Win a Descent as a warrior",
    sorcerer: () => "Win a Descent as a sorcerer",
    thief: () => "Win a Descent as a thief",
    level: (level) => `Reach level ${level}`,
  } satisfies Goals as Goals,
  newTitles: (names: string, count: number) => `${count > 1 ? "New titles" : "New title"}: ${names}`,
};

const fr: typeof en = {
  titles: {
    blooded: "Baptême du feu",
    veteran: "Vétéran",
    slayer: "Terreur des géants",
    "yeti-tamer": "Dompte-Yéti",
    "dragon-slayer": "Pourfend-Dragon",
    "stone-breaker": "Brise-Roc",
    "tide-turner": "Brise-Lames",
    "winters-end": "Fin de l’hiver",
    fireproof: "À l’épreuve du feu",
    "mountain-mover": "Soulève-Montagne",
    unsinkable: "Insubmersible",
    unbowed: "Toujours debout",
    flawless: "Sans faille",
    nimble: "Agile",
    ghost: "Fantôme",
    "guard-breaker": "Brise-Garde",
    "helping-hand": "Main tendue",
    lifesaver: "Providence",
    reliable: "Pilier",
    "full-house": "Au grand complet",
    "lone-wolf": "Loup solitaire",
    duellist: "Duelliste",
    champion: "Champion",
    delver: "Spéléologue",
    "deep-one": "Des profondeurs",
    "cave-dweller": "Troglodyte",
    "sure-footed": "Pied sûr",
    daredevil: "Casse-cou",
    abyssal: "Des abysses",
    regular: "Fidèle au poste",
    warlord: "Chef de guerre",
    archmage: "Archimage",
    shadow: "Ombre",
    seasoned: "Vieille garde",
    legend: "Légende",
  },
  goals: {
    bosses: (count) => (count === 1 ? "Vaincre un boss" : `Vaincre ${count} boss`),
    yeti: (grade) => `Vaincre le Yéti${frOn(grade)}`,
    dragon: (grade) => `Vaincre le Dragon${frOn(grade)}`,
    golem: (grade) => `Vaincre le Golem${frOn(grade)}`,
    tidecoil: (grade) => `Vaincre l’Ondelame${frOn(grade)}`,
    noFall: (grade) => `Vaincre un boss${frOn(grade)} sans que personne ne tombe`,
    alone: (grade) => `Vaincre un boss en solo${frOn(grade)}`,
    perfects: (count) => `Réussir ${count} esquives parfaites en un combat`,
    breaks: (count) => `Briser ${count} fois la garde d’un boss, et gagner`,
    revives: (count) => `Relever ${count} alliés`,
    mechanics: (count) => `Tenir son rôle dans ${count} mécaniques`,
    party: (count) => `Vaincre un boss à ${count} joueurs`,
    duels: (count) => `Gagner ${count} duels`,
    tournament: () => "Gagner le tournoi d’un groupe",
    depth: (count) => `Vaincre ${count} boss en une Descente`,
    runs: (count) => (count === 1 ? "Gagner une Descente" : `Gagner ${count} Descentes`),
    runNoFall: () => "Gagner une Descente sans que personne ne tombe",
    rung: (rung) => `Gagner une Descente d’échelon ${rung} ou plus`,
    dailies: (count) => `Vaincre un boss de la Descente du jour, ${count} jours différents`,
    warrior: () => "Gagner une Descente en tant que guerrier",
    sorcerer: () => "Gagner une Descente en tant que sorcier",
    thief: () => "Gagner une Descente en tant que voleur",
    level: (level) => `Atteindre le niveau ${level}`,
  },
  newTitles: (names, count) => `${count > 1 ? "Nouveaux titres" : "Nouveau titre"}\u00a0: ${names}`,
};

const featTexts = () => inLanguage({ en, fr });

export const titleName = (feat: Feat): string => featTexts().titles[feat];

export function featGoal(feat: Feat): string {
  const [counter, needed] = FEATS[feat];
  return featTexts().goals[counter](needed);
}

const NAMED_AT_ONCE = 2;

export function newTitlesLine(feats: readonly Feat[]): string {
  const more = feats.length > NAMED_AT_ONCE ? ` +${feats.length - NAMED_AT_ONCE}` : "";
  return featTexts().newTitles(feats.slice(-NAMED_AT_ONCE).map(titleName).join(", ") + more, feats.length);
}
