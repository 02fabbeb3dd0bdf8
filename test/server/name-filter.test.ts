import { expect, onTestFinished, test } from "vitest";
import { configFromEnvironment } from "../../server/config/config.ts";
import { filterNamesBy, isRudeName, publicName } from "../../server/names.ts";
import { BOT_NAMES, generateName } from "../../shared/content/name-generator.ts";
import { Random } from "../../shared/math/random.ts";
import { newGuest, PLACED_ON_LADDER, saveRaidWin, setProfileFields } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const listOf = (text) => text.split(/,\s+/);

/** Many hold a rude word's letters, or are rude in the other language. */
const ORDINARY =
  listOf(`Adèle, Agathe, Anaïs, Anne-Sophie, Annabelle, Apolline, Baptiste, Benoît, Bérénice, Brigitte, Camille,
  Capucine, Cassandre, Céline, Clémence, Clothilde, Constance, Constantin, Corentin, Cunégonde, Édith, Éloïse, Fanny, Fabrice,
  François, Gaspard, Geneviève, Hippolyte, Jean-Baptiste, Léa, Loïc, Maëlle, Marguerite, Monique, Dominique, Véronique,
  Noé, Océane, Pénélope, Philibert, Prudence, Quentin, Salomé, Ségolène, Thibault, Titouan, Ursule, Violette, Zoé, Ophélie,
  Leconte, Lecomte, Dupont, Bitton, Conan, Culioli, Pinel, Poutrel, Chatelain, Lassalle, Massé, Bassot, Cocteau, Hercule,
  Annecy, Arcachon, Avignon, Besançon, Bitche, Bordeaux, Cassis, Concarneau, Conflans, Culoz, Dijon, Grasse, Mâcon, Martinique,
  Montcuq, Nice, Niort, Orléans, Pau, Périgueux, Puteaux, Reims, Saint-Lô, Salon, Sète, Tarascon, Toulouse, Québec, Sussey,
  Alice, Alistair, Amelia, Anabel, Angus, Arthur, Cassandra, Cassidy, Charlotte, Connor, Conrad, Dick, Dickens, Dickinson,
  Douglass, Elizabeth, Emily, Gaylord, George, Hancock, Harry, Hitchcock, Babcock, Peacock, Cockburn, Cummings, Isla, Jack,
  Janus, Jessica, Kuntz, Marcus, Nigel, Oliver, Penelope, Peter, Randy, Sebastian, Sexton, Shital, Titus, Virginia, William,
  Willy, Woodcock, Yoshito, Matsushita, Nazir, Nazim, Hassan, Nasser, Anushka, Analise, Kassim, Fukuda, Phuc, Dikshit,
  Arsenal, Assam, Bangor, Bristol, Canberra, Clitheroe, Cockermouth, Cumbria, Dublin, Edinburgh, Essex, Lightwater, London,
  Massachusetts, Middlesex, Montenegro, Niger, Nigeria, Penistone, Scunthorpe, Sussex, Titchfield, Uranus, Wessex, York,
  Assassin, Bass Player, Class Act, Cocktail, Cucumber, Grape, Shiitake, Therapist, Titan, Analyst, Button, Raccoon,
  Salopette, Computer, Dispute, Député, Habite, Orbite, Pique-nique, Calcul, Unique, Frost Bite, J. R. R., Player 1, Léo 2005,
  Ben Culver, BenCulver, Lauren Cullen, Stephen Culea, Rebecca Sal Opeth`);

const RUDE =
  listOf(`Fuck, fUcK3r, f u c k, MotherFucker, Sh1t, BullShit, asshole, Bitch, cunt, Big Dick, N1gger, Hitler88,
  Connard, c0nnard, GrosConnard, Enculé, ENCULE, Salope, Pute, Fils de pute, FDP, Nique ta mère, Merde, sale con, p.u.t.e`);

test("over 200 ordinary French and English names and places pass, as do all that the game makes up", () => {
  expect(new Set(ORDINARY).size).toBeGreaterThanOrEqual(200);
  const madeUp = Array.from({ length: 2000 }, (_, seed) => generateName(new Random(seed)));
  expect([...ORDINARY, ...BOT_NAMES, ...new Set(madeUp)].filter(isRudeName)).toEqual([]);
});

test("rude ones are caught however they are spelt, and always get the same other name", () => {
  expect(RUDE.filter((name) => !isRudeName(name))).toEqual([]);
  expect(RUDE.map(publicName)).toEqual(RUDE.map(publicName));
  expect(RUDE.map(publicName).filter(isRudeName)).toEqual([]);
});

test("a host can extend it, or turn it off", () => {
  onTestFinished(() => filterNamesBy());
  const caught = (settings) => {
    filterNamesBy(configFromEnvironment(settings).nameFilter);
    return ["Monsieur Prout", "Merde", "Connard"].filter(isRudeName);
  };
  expect(caught({ BLOCKED_NAMES: "zut, PROUT", ALLOWED_NAMES: "merde" })).toEqual([
    "Monsieur Prout",
    "Connard",
  ]);
  expect(caught({ NAME_FILTER: "off" })).toEqual([]);
});

test("strangers see no rude name in a public room, a list, a board or the ladder, while friends see it as typed", async () => {
  const world = await startServerWithDatabase({ nameFilter: { blocked: ["prout"] } });
  onTestFinished(() => filterNamesBy());
  const guest = newGuest("Prout");
  await saveRaidWin(world.store, [guest]);
  await setProfileFields(world.store, guest, PLACED_ON_LADDER);
  const stranger = await world.quick(guest);
  const live = () => fetch(`${world.origin}/api/live`).then((response) => response.json());
  await expect.poll(async () => (await live()).matches.length, { timeout: 60_000 }).toBe(1);
  expect([
    stranger.hero.name,
    (await live()).matches[0].players[0].name,
    (await world.board())[0].heroes[0].name,
    (await world.ask(newGuest(), "/ladder")).top[0].name,
  ]).toEqual(Array(4).fill(publicName("Prout")));
  expect([publicName("Prout") === "Prout", (await world.host(guest)).hero.name]).toEqual([false, "Prout"]);
});
