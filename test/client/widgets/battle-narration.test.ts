import { describe, expect, test } from "vitest";
import { narrateLog } from "../../../client/widgets/battle/narration.ts";
import { AI_STRATEGIES, runStrategy } from "../../../shared/battle/ai/index.ts";
import { chooseForEachSlot } from "../../../shared/battle/choices.ts";
import { createBattle, isWaitingForSide, submitChoices } from "../../../shared/battle/engine.ts";
import { createFighterSetup } from "../../../shared/battle/party-entry.ts";
import { battleViewFor } from "../../../shared/battle/view.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { SPECIES } from "../../../shared/content/bestiary/species.ts";
import { Random } from "../../../shared/math/random.ts";

const OWNERS = ["Isaure", "Brand"];
const [DRAGON, ASSASSIN, GOLEM, WEREWOLF] = [0, 1, 6, 7];

const teamOf = (party, slots) => ({
  party: party.map((entry) => createFighterSetup({ level: 20, ...entry })),
  slots,
});

function tell(events, { language = "en", slots = 1, nickname = "", ...listener } = {}) {
  const teams = [
    teamOf([{ species: "dragon", nickname }, { species: "assassin" }], slots),
    teamOf([{ species: "golem" }, { species: "werewolf" }], slots),
  ];
  const view = battleViewFor(createBattle({ seed: 1, teams }), undefined);
  return narrateLog(events, view, BESTIARY, { language, side: 0, owners: OWNERS, ...listener }).map(
    ({ text }) => text.replace(/\p{Cf}/gu, "").replaceAll("\u00a0", " "),
  );
}

const own = (type, details = {}) => ({ type, fighter: DRAGON, ...details });
const uses = (move, type = "move") => own(type, { move, targets: [GOLEM] });
const hit = (fighter, damage, effectiveness = "neutral") => ({ type: "hit", fighter, damage, effectiveness });

// prettier-ignore
const SENTENCES = [
  [[{ type: "turn", turn: 4 }], "Turn 4", "Tour 4"],
  [[{ type: "suddenDeath" }], /^Sudden death! Nothing heals/, /^Mort subite ! Plus aucun soin/],
  [[{ type: "enter", fighter: WEREWOLF }], "The foe’s Werewolf steps in.", "Le Loup-garou adverse entre en lice."],
  [[{ type: "sky", sky: { climate: "polar", season: "winter", hour: 3, weather: "snow" } }], "It is snowing, at −23 °C.", "Il neige, par −23 °C."],
  [[{ type: "forecast", weather: "storm" }], /^Forecast: Storm/, /^Prévision : Orage/],
  [[{ type: "forecast", weather: "rain", by: 1 }], /^Brand starts the weather machine: Rain/, /^Brand lance la machine météo : Pluvieux/],
  [[{ type: "weather", weather: "heatwave" }], "The weather changes: Heatwave", "La météo change : Canicule"],
  [[own("marked")], /^Lightning takes aim at your Dragon/, /^La foudre vise votre Dragon/],
  [[own("bolt")], "Lightning falls on your Dragon!", "La foudre tombe sur votre Dragon !"],
  [[own("harm", { cause: "heat", damage: 7 })], /by repeating a move in this heat/, /en répétant un coup/],
  [[own("withdraw")], "Your Dragon falls back.", "Votre Dragon se retire."],
  [[own("guard")], /is on guard/, /est en garde/],
  [[own("takeOff")], /in the air, out of reach/, /dans les airs, hors d’atteinte/],
  [[own("land")], "Your Dragon lands.", "Votre Dragon se pose."],
  [[own("faint")], "Your Dragon is knocked out!", "Votre Dragon est K.-O. !"],
  [[own("stunned")], /stunned, and loses its action/, /étourdi et perd son action/],
  [[own("interrupted")], /wind-up broken/, /préparation brisée/],
  [[own("dispelled")], /loses its raised stats/, /perd ses bonus/],
  [[uses("falling-sun", "windUp")], /winds up Falling Sun: it falls next turn/, /prépare Soleil déchu : le coup tombera au/],
  [[uses("falling-sun")], "Your Dragon unleashes Falling Sun!", "Votre Dragon déchaîne Soleil déchu !"],
  [[uses("strike")], "Your Dragon uses Strike.", "Votre Dragon utilise Frappe."],
  [[uses("jab")], /Jab, a move that goes first/, /Coup vif, un coup prioritaire/],
  [[uses("riposte")], /goes last\.$/, /en dernier\.$/],
  [[uses("riposte"), { ...hit(GOLEM, 80), boosted: true }], /80 damage\. The blow deals 100% more if struck first/, /80 dégâts\. Ce coup gagne 100 % après un coup reçu/],
  [[uses("strike"), hit(GOLEM, 80)], "The foe’s Golem takes 80 damage.", "Le Golem adverse subit 80 dégâts."],
  [[uses("brine-lance"), hit(GOLEM, 90, "strong")], /90 damage: Water is strong against Stone!/, /90 dégâts : Eau est efficace contre Pierre/],
  [[uses("cinder-spit"), hit(GOLEM, 20, "weak")], /only 20 damage: Fire is weak against Stone/, /que 20 dégâts : Feu est peu efficace contre Pierre/],
  [[uses("strike"), hit(GOLEM, 0)], /Golem cancels the hit: its trait does so 50%/, /annule le coup : son trait y parvient 50 %/],
  [[uses("strike"), { ...hit(ASSASSIN, 40), lucky: true }], /40 damage\. A dwarf’s luck halved/, /40 dégâts\. La chance du nain/],
  [[own("avoided", { cause: "guard" })], /on guard, and stops the blow/, /en garde et arrête le coup/],
  [[own("avoided", { cause: "flight" })], /passes beneath it/, /passe sous lui/],
  [[own("harm", { cause: "burn", damage: 7 })], /loses 7 health to its burn/, /perd 7 points de vie à cause de sa brûlure/],
  [[own("harm", { cause: "poison", damage: 7 })], /to the poison/, /à cause du poison/],
  [[own("harm", { cause: "recoil", damage: 7 })], /to the recoil/, /sous le contrecoup/],
  [[own("harm", { cause: "suddenDeath", damage: 7 })], /to sudden death/, /à cause de la mort subite/],
  [[own("heal", { amount: 9, health: 50 })], /recovers 9 health/, /regagne 9 points de vie/],
  [[own("heal", { amount: 0, health: 940 })], /already at full health/, /déjà toute sa vie/],
  [[own("heal", { amount: 0, health: 50 })], /recovers nothing/, /ne regagne rien/],
  [[{ type: "suddenDeath" }, own("heal", { amount: 0, health: 50 })], /cannot heal in sudden death/, /ne peut pas guérir/],
  [[own("afflicted", { status: "burn" })], /is burnt/, /est brûlé/],
  [[own("afflicted", { status: "frost" })], /slower and weaker/, /plus lent et plus faible/],
  [[own("afflicted", { status: "poison" })], /is poisoned/, /est empoisonné/],
  [[own("afflicted", { status: "stun" })], /will lose its next action/, /perdra sa prochaine action/],
  [[own("immune", { status: "burn" })], /immune to burn, since its affinity is Fire/, /Brûlure, car son affinité est Feu/],
  [[own("immune", { status: "stun" })], /stunned too recently/, /étourdi trop récemment/],
  [[own("recovered", { status: "poison" })], /no longer poisoned/, /n’est plus empoisonné/],
  [[own("stage", { stat: "speed", by: 2 })], "Your Dragon gains speed ▲▲.", "Votre Dragon gagne en vitesse ▲▲."],
  [[own("stage", { stat: "defence", by: -1 })], "Your Dragon loses defence ▼.", "Votre Dragon perd en défense ▼."],
  [[own("stage", { stat: "strength", by: 0 })], /strength changed any further/, /force : la limite est atteinte/],
  [[{ type: "end", outcome: "PLAYER_WON" }], /you win/, /vous gagnez/],
  [[{ type: "end", outcome: "PLAYER_LOST" }], /you lose/, /vous perdez/],
  [[{ type: "end", outcome: "DRAW" }], /it is a draw/, /match nul/],
  [[{ type: "end", outcome: "FLED" }], /in flight/, /une fuite/],
];

describe("the log's sentences", () => {
  test.each(SENTENCES)("%j", (events, english, french) => {
    const told = (language) => tell(events, { language }).at(-1);
    const like = (wanted) => (typeof wanted === "string" ? wanted : expect.stringMatching(wanted));
    expect([told("en"), told("fr")]).toEqual([like(english), like(french)]);
  });

  test("a winner's spoils and the end of a stun's after-effect go untold", () => {
    expect(tell([own("spoils"), own("recovered", { status: "stun" })])).toEqual([]);
  });

  test("each side hears its own story, and a spectator hears names", () => {
    const events = [
      { type: "land", fighter: ASSASSIN },
      { type: "end", outcome: "PLAYER_WON" },
    ];
    expect(tell(events, { side: 1, language: "fr" })).toEqual([
      "L’Assassin adverse se pose.",
      "Vous n’avez plus personne : vous perdez.",
    ]);
    expect(tell(events, { side: undefined })).toEqual([
      "Isaure’s Assassin lands.",
      "Brand has nobody left: Isaure wins!",
    ]);
    expect(tell(events, { side: undefined, language: "fr" })[0]).toBe("L’Assassin d’Isaure se pose.");
  });

  test("a target is named only where there was a choice, and a nickname is kept", () => {
    expect(tell([uses("strike"), uses("cleave")], { slots: 2, nickname: "Ash" })).toEqual([
      "Your Ash uses Strike on the foe’s Golem.",
      "Your Ash uses Cleave.",
    ]);
  });

  test("a bonus is told only of the blow that earned it", () => {
    const teams = [
      teamOf([{ species: "dragon", moves: ["sky-dive", "take-off"] }], 1),
      teamOf([{ species: "yeti", level: 30, moves: ["war-cry"] }], 1),
    ];
    const battle = createBattle({ seed: 1, teams });
    const bonuses = ["sky-dive", "take-off", "sky-dive"].map((move) => {
      submitChoices(
        battle,
        1,
        chooseForEachSlot(battle, 1, ([first]) => first),
      );
      const { events } = submitChoices(battle, 0, [{ slot: 0, type: "move", move, target: 0 }]);
      const lines = narrateLog(events, battleViewFor(battle, 0), BESTIARY, {
        language: "en",
        side: 0,
        owners: OWNERS,
      });
      return lines.some(({ text }) => text.includes("60% more from the air"));
    });
    expect(bonuses).toEqual([false, false, true]);
  });

  test("a resistance is explained once", () => {
    expect(tell([hit(WEREWOLF, 40), hit(WEREWOLF, 40)])).toEqual([
      "The foe’s Werewolf takes 40 damage. It resists 50% of every blow.",
      "The foe’s Werewolf takes 40 damage.",
    ]);
  });

  test("every event of real battles is a whole sentence, and of a type that is checked above", () => {
    const checked = new Set(["spoils", ...SENTENCES.map(([events]) => events.at(-1).type)]);
    for (let seed = 0; seed < 40; seed++) {
      const random = new Random(seed);
      const party = () => Array.from({ length: 4 }, () => ({ species: random.pick(Object.keys(SPECIES)) }));
      const teams = [teamOf(party(), 1 + (seed % 3)), teamOf(party(), 1 + (seed % 3))];
      const battle = createBattle({ seed, teams, suddenDeathTurn: 8 });
      while (!battle.outcome) {
        const side = isWaitingForSide(battle, 0) ? 0 : 1;
        submitChoices(battle, side, runStrategy(AI_STRATEGIES.easy, battleViewFor(battle, side), random));
      }
      expect(battle.log.filter(({ type }) => !checked.has(type))).toEqual([]);
      const told = battle.log.filter(
        ({ type, status }) => type !== "spoils" && !(type === "recovered" && status === "stun"),
      );
      for (const language of ["en", "fr"]) {
        const listener = { language, side: [0, 1, undefined][seed % 3], owners: OWNERS };
        const lines = narrateLog(battle.log, battleViewFor(battle, undefined), BESTIARY, listener);
        expect(lines.map(({ index }) => battle.log[index])).toEqual(told);
        const isWhole = (text) => /^\p{Cf}?\p{Lu}.*[.!]$/u.test(text) && !/undefined|NaN| {2}/.test(text);
        expect(lines.filter(({ text, isHeading }) => !isHeading && !isWhole(text))).toEqual([]);
      }
    }
  });
});
