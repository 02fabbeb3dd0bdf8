import { expect, test } from "vitest";
import { GAUNTLET_LIMITS } from "../../../shared/battle/battle-simulation.ts";
import { BattleSimulation, Dragon, Enemy, Golem, Hero } from "../../../shared/library.ts";

const tags = (html) => new Set(html.match(/(?<=<)[a-z]\w*/g));

test("a gauntlet meets each enemy in turn, a level higher each round, until the hero dies", () => {
  const hero = new Hero({ lvl: 5 });
  const { fights, wins, fallen } = new BattleSimulation().gauntlet(hero);
  const met = fights.map(({ round, enemy }) => `${round} ${enemy.name} ${enemy.lvl}`);
  expect(met.slice(0, 7)).toEqual([
    "1 Werewolf 1",
    "1 Assassin 1",
    "1 Berserker 1",
    "1 Griffin 1",
    "1 Golem 1",
    "1 Dragon 1",
    "2 Werewolf 2",
  ]);
  expect(fights.map(({ outcome }) => outcome)).toEqual([...Array(wins).fill("PLAYER_WON"), "PLAYER_LOST"]);
  expect(fallen).toMatchObject({ health: 0, lvl: 5 + Math.floor(wins / 5), xp: (2 * wins) % 10 });
  expect(hero).toEqual(new Hero({ lvl: 5 }));
});

test("its table has a row for every turn", () => {
  const gauntlet = new BattleSimulation().gauntlet();
  const turns = gauntlet.fights.flatMap((fight) => fight.turns);
  expect(gauntlet.toHtml().match(/<tr><td/g)).toHaveLength(turns.length);
  const cells = gauntlet.report.groups[0].rows[0].map(({ text }) => text);
  expect(cells).toEqual(["1", "5", "0", "25", "470/470", "0/39", "69", "\u2068Warrior\u2069 attacks"]);
});

test.each([
  { lvl: 30, ...GAUNTLET_LIMITS },
  { lvl: 1, health: GAUNTLET_LIMITS.health, strength: 1 },
  { lvl: 30, health: 1e9, strength: 1e9 },
])("even %j dies, within a few thousand turns", (stats) => {
  const { fights, fallen } = new BattleSimulation().gauntlet(new Hero(stats));
  expect(fallen.health).toBe(0);
  expect(fights.flatMap(({ turns }) => turns).length).toBeLessThan(3000);
});

test("a hero that nothing countable can kill is refused", () => {
  const god = new Hero({ lvl: 30, strength: Number.MAX_SAFE_INTEGER });
  expect(() => new BattleSimulation({ enemies: [new Enemy()] }).gauntlet(god)).toThrow(
    "too strong for a gauntlet",
  );
});

test("the same seed gives the same result, and another seed another", () => {
  const results = (seed) => [
    new BattleSimulation({ seed }).gauntlet().toHtml(),
    new BattleSimulation({ seed }).ranking({ fights: 5 }).toHtml(),
  ];
  expect(results(7)).toEqual(results(7));
  const golemRate = (seed) =>
    new BattleSimulation({ seed }).ranking({ fights: 20 }).ranks.find(({ name }) => name === "Golem").winRate;
  expect(golemRate(7)).not.toBe(golemRate(8));
});

test("a ranking orders by share of wins, from both sides", () => {
  const enemies = [
    ["Weak", 10],
    ["Twin", 30],
    ["Other twin", 30],
    ["Strong", 99],
  ].map(([name, strength]) => new Enemy({ name, strength, health: 90 }));
  const { ranks, toHtml } = new BattleSimulation({ enemies }).ranking({ fights: 3 });
  expect(ranks).toEqual([
    { name: "Strong", winRate: 1, against: [null, 1, 1, 1] },
    { name: "Twin", winRate: 0.5, against: [0, null, 0.5, 1] },
    { name: "Other twin", winRate: 0.5, against: [0, 0.5, null, 1] },
    { name: "Weak", winRate: 0, against: [0, 0, 0, null] },
  ]);
  expect(toHtml()).toMatch(/^<table>.*>Strong<.*>100%<.*<\/table>$/s);
});

test("tables come in French too", () => {
  expect(new BattleSimulation({ language: "fr" }).gauntlet().toHtml({ standalone: true })).toMatch(
    /lang="fr".*Dégâts.*Loup-garou/s,
  );
});

test.each([
  "<img src=x onerror=alert(1)>",
  `"'></td></table><script>&amp;`,
  "🐉 שלום مرحبا",
  "$&$`\u2069\x1b[2J\n",
])("the name %j stays text", (name) => {
  const results = (called) => {
    const simulation = new BattleSimulation({ enemies: [new Dragon({ name: called }), new Golem()] });
    return [simulation.gauntlet(new Hero({ name: called })), simulation.ranking({ fights: 1 })];
  };
  const plain = results("Plain");
  results(name).forEach((result, index) => {
    const html = result.toHtml({ standalone: true });
    expect(tags(html)).toEqual(tags(plain[index].toHtml({ standalone: true })));
    expect(html).toContain(
      name
        .split("\u2069")[0]
        .replaceAll("&", "&amp;")
        .replaceAll("<", "&lt;")
        .replaceAll(">", "&gt;")
        .replace('"', "&quot;")
        .replace("'", "&#39;"),
    );
    expect(result.toText().split("\n")).toHaveLength(plain[index].toText().split("\n").length);
    expect(result.toText()).not.toContain("\x1b");
  });
});

test.each([
  [() => new BattleSimulation({ enemies: [] }), "one living Enemy or more"],
  [() => new BattleSimulation(new Hero()), "A hero goes to gauntlet(hero)"],
  [() => new BattleSimulation({ language: "de" }), "language must be one of en, fr"],
  [() => new BattleSimulation().gauntlet(new Golem()), "takes a living Hero"],
  [() => new BattleSimulation().ranking({ fights: 1e9 }), "fights must be a whole number from 1 to 10000"],
  [() => new BattleSimulation({ enemies: [new Golem()] }).ranking(), "two enemies or more"],
])("nonsense is refused by name (%#)", (attempt, message) => {
  expect(attempt).toThrow(message);
});
