import "./rules.css";
import { ROSTER_LIMITS, THIEF_SKILLS, type BrawlFighter } from "../../../shared/brawl/fighter.ts";
import { matchupRule } from "../../../shared/brawl/matchups.ts";
import { HERO_CLASSES, type HeroClass } from "../../../shared/content/looks.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ClassBadge } from "./badges.tsx";
import { brawlTexts } from "./texts.ts";

const { bytes, fewestFighters, fighters, lives } = ROSTER_LIMITS;

const en = () => ({
  turn: "Each turn, two living fighters are drawn at random, and the first attacks. The loser loses a life. The last one alive wins.",
  table: "When the attacker wins. Otherwise, the defender does.",
  corner: "Attacker ↓ Defender →",
  always: "Always",
  strength: "Strength ≥ theirs",
  thieves: "Same skill: strength ≥ theirs. Otherwise the later letter wins.",
  roster: "The roster",
  example:
    "sorcerer 5 10 Ysolde\nthief 1 5 B Widow Latch\n0\nAfter a line that starts with 0, all is a comment.",
  notes: [
    "Classes are warrior, sorcerer and thief, or their French names. Lives and strength are whole numbers from 1. Two fighters may share a name.",
    "Capitals, accents and blank lines do not matter. Cells from a spreadsheet, CSV files and Markdown tables are read too. A header may put the columns in any order, and a title is skipped.",
    "For a plain list of names, classes and numbers are drawn, with the same odds for all.",
    `From ${fewestFighters} to ${formatNumber(fighters)} fighters, with at most ${formatNumber(lives)} lives in all, in ${bytes / 1024} kB.`,
  ],
});

const fr: typeof en = () => ({
  turn: "À chaque tour, deux combattants en vie sont tirés au sort, et le premier attaque. Le perdant perd une vie. Le dernier debout l’emporte.",
  table: "Quand l’attaquant gagne. Sinon, c’est le défenseur.",
  corner: "Attaquant ↓ Défenseur →",
  always: "Toujours",
  strength: "Force ≥ la sienne",
  thieves: "Même talent\u00a0: force ≥ la sienne. Sinon, C bat B, qui bat A.",
  roster: "La liste",
  example:
    "Sorcière 5 10 Ysolde\nVoleuse 1 5 B La Veuve Loquet\n0\nAprès une ligne qui commence par 0, tout est commentaire.",
  notes: [
    "Les classes sont Guerrier, Sorcier et Voleur, aussi au féminin ou en anglais. Les vies et la force sont des entiers à partir de 1. Deux combattants peuvent porter le même nom.",
    "Majuscules, accents et lignes vides sont sans importance. Les cellules d’un tableur, les fichiers CSV et les tableaux Markdown se lisent aussi. Un en-tête peut changer l’ordre des colonnes, et un titre est ignoré.",
    "Pour une simple liste de noms, classes et valeurs sont tirées au sort, avec les mêmes chances pour tous.",
    `De ${fewestFighters} à ${formatNumber(fighters)} combattants, ${formatNumber(lives)} vies en tout et ${bytes / 1024}\u00a0ko au plus.`,
  ],
});

const ANYONE = { name: "", lives: 1, strength: 1 };

const sampleFighters = (heroClass: HeroClass): BrawlFighter[] =>
  heroClass === "thief"
    ? THIEF_SKILLS.map((skill) => ({ ...ANYONE, class: heroClass, skill }))
    : [{ ...ANYONE, class: heroClass }];

/** Computed from the rules, so that the page cannot disagree with them. */
function conditionsFor(attacking: HeroClass, defending: HeroClass, t: ReturnType<typeof en>): string[] {
  const [defender] = sampleFighters(defending) as [BrawlFighter];
  const tests = sampleFighters(attacking).map((attacker) => matchupRule(attacker, defender));
  if (tests.some(({ by }) => by === "skill")) return [t.thieves];
  const conditions = tests.map((test) =>
    test.by !== "strength" ? t.always : t.strength + (test.margin > 0 ? `\u00a0+\u00a0${test.margin}` : ""),
  );
  return new Set(conditions).size === 1
    ? conditions.slice(0, 1)
    : THIEF_SKILLS.map((skill, index) => `${skill} · ${conditions[index] ?? ""}`);
}

export function RulesDialog({ onClose }: { onClose: () => void }) {
  const t = inLanguage({ en, fr })();
  const heading = (heroClass: HeroClass) => (
    <>
      <ClassBadge of={heroClass} /> {heroTexts.value.classes[heroClass]}
    </>
  );
  return (
    <Dialog title={brawlTexts().rules} onClose={onClose}>
      <div class="brawl-rules">
        <p>{t.turn}</p>
        <table>
          <caption>{t.table}</caption>
          <tr>
            <td>{t.corner}</td>
            {HERO_CLASSES.map((defending) => (
              <th key={defending} scope="col">
                {heading(defending)}
              </th>
            ))}
          </tr>
          {HERO_CLASSES.map((attacking) => (
            <tr key={attacking}>
              <th scope="row">{heading(attacking)}</th>
              {HERO_CLASSES.map((defending) => (
                <td key={defending}>
                  {conditionsFor(attacking, defending, t).map((condition) => (
                    <p key={condition}>{condition}</p>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </table>
        <h2>{t.roster}</h2>
        <p>{brawlTexts().editor.format}</p>
        <pre>{t.example}</pre>
        {t.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </Dialog>
  );
}
