import type { Cosmetic } from "../../../shared/content/cosmetics.ts";
import { RECOVERY_KEY_LENGTH, TRANSFER_CODE_LENGTH } from "../../../shared/protocol/codes.ts";
import { plural } from "../../../shared/text/plural.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { formatNumber } from "../../platform/language/index.ts";

const en = {
  tabs: {
    hero: "Hero",
    glows: "Style",
    feats: "Feats",
    machine: "Weather",
    records: "Records",
    duels: "Duels",
    data: "Data",
  },
  level: (level: number) => `Level ${level}`,
  goldLabel: "Gold",
  summary: (name: string, level: number, gold: number) =>
    `${name}, level ${level}, ${formatNumber(gold)} gold`,

  glows: { frost: "Frost", moss: "Moss", amethyst: "Amethyst", ember: "Ember", dawn: "Dawn", sun: "Sun" },
  slots: { glow: "Glow", helm: "Helm", cloak: "Cloak", pose: "Pose" },
  cosmetics: {
    ...{ plume: "Plume", wings: "Wings", antlers: "Antlers", horns: "Horns", halo: "Halo", crown: "Crown" },
    ...{
      crystals: "Crystals",
      flame: "Flame",
      fur: "Fur",
      banner: "Banner",
      dragon: "Dragon",
      royal: "Royal",
    },
    ...{
      feathers: "Feathers",
      salute: "Salute",
      bow: "Bow",
      leap: "Leap",
      kneel: "Oath",
      float: "Levitation",
    },
  } satisfies Record<Cosmetic, string>,
  plain: "Plain",
  feat: "Feat",
  atLevel: (level: number) => `It is yours at level ${level}.`,
  nearest: "Nearest",
  next: (goal: string) => `Next: ${goal}`,
  earned: (count: number, all: number) => `Titles: ${count} of ${all}`,
  noFeats: "Each feat gives a title to wear under your name.",
  later: "Further on",
  worn: "In use",
  owned: "Owned",
  buy: "Buy",
  bought: (name: string) => `Bought: ${name}`,
  glowHelp: "All this is only for show. Tap anything to try it on.",
  affordable: (left: number) => `You will have ${formatNumber(left)} gold left.`,
  needsGold: (missing: number) => `You need ${formatNumber(missing)} more gold.`,
  needsLevel: (level: number) => `Reach level ${level} to buy it.`,

  machine: {
    help: "It changes the weather once a raid or a duel, from the weather’s badge. Never in ranked play, and such a raid sets no record.",
    level: (level: number) => `Weather machine ${level}`,
    complete: "Your machine is complete.",
  },

  key: { help: "Get this hero back if you lose this phone.", button: "Recovery key" },
  send: {
    help: "Carry on with this hero on another phone.",
    button: "Transfer",
    title: "Move to another phone",
    steps: "On the other phone, open My hero, then Data, then Receive, and type this code.",
    warning: "Whoever types it takes your hero, so show it to nobody else.",
    expiresIn: (time: string) => `Good for one use, within ${time}`,
    expired: "This code has expired.",
    renew: "New code",
  },
  receive: {
    help: "Bring a hero here with its code or its key.",
    button: "Receive",
    title: "Receive a hero",
    code: "Transfer code or recovery key",
    codeHelp: `A transfer code has ${TRANSFER_CODE_LENGTH} letters and digits: the other phone shows it under Data, then Transfer. A recovery key has ${RECOVERY_KEY_LENGTH}.`,
    warning: (hero: string) =>
      `This phone already has a hero: ${hero}. It will be erased for good, with its records and its duels.`,
    replace: "Erase and replace",
    done: (name: string) => `${name} is now on this phone`,
  },
  download: { help: "Download all that the server keeps about you.", button: "Export" },
  erase: {
    help: "Erase this hero, its records and its duels.",
    button: "Delete",
    title: "Delete this hero?",
    warning: (hero: string) => `${hero}, will be erased for good, and its name taken off the leaderboard.`,
    confirm: "Delete for good",
  },
};

const goldCoins = (count: number) => `${formatNumber(count)} ${plural("fr", count, "pièce", "pièces")} d’or`;

const fr: typeof en = {
  tabs: {
    hero: "Héros",
    glows: "Style",
    feats: "Exploits",
    machine: "Météo",
    records: "Records",
    duels: "Duels",
    data: "Données",
  },
  level: (level) => `Niveau ${level}`,
  goldLabel: "Or",
  summary: (name, level, gold) => `${name}, niveau ${level}, ${goldCoins(gold)}`,

  glows: {
    frost: "Givre",
    moss: "Mousse",
    amethyst: "Améthyste",
    ember: "Braise",
    dawn: "Aube",
    sun: "Soleil",
  },
  slots: { glow: "Lueur", helm: "Casque", cloak: "Cape", pose: "Pose" },
  cosmetics: {
    ...{
      plume: "Panache",
      wings: "Ailes",
      antlers: "Ramure",
      horns: "Cornes",
      halo: "Auréole",
      crown: "Couronne",
    },
    ...{
      crystals: "Cristaux",
      flame: "Flamme",
      fur: "Fourrure",
      banner: "Bannière",
      dragon: "Dragon",
      royal: "Royale",
    },
    ...{
      feathers: "Plumes",
      salute: "Salut",
      bow: "Révérence",
      leap: "Bond",
      kneel: "Serment",
      float: "Lévitation",
    },
  },
  plain: "Simple",
  feat: "Exploit",
  atLevel: (level) => `À vous au niveau ${level}.`,
  nearest: "À portée",
  next: (goal) => `À viser\u00a0: ${goal}`,
  earned: (count, all) => `Titres\u00a0: ${count} sur ${all}`,
  noFeats: "Chaque exploit donne un titre à porter sous votre nom.",
  later: "Plus loin",
  worn: "Sur vous",
  owned: "À vous",
  buy: "Acheter",
  bought: (name) => `Achat réussi\u00a0: ${name}`,
  glowHelp: "Tout ceci est décoratif. Touchez pour essayer.",
  affordable: (left) => `Il vous restera ${goldCoins(left)}.`,
  needsGold: (missing) => `Il vous manque ${goldCoins(missing)}.`,
  needsLevel: (level) => `Atteignez le niveau ${level} pour l’acheter.`,

  machine: {
    help: "Elle change le temps une fois par raid ou par duel, depuis le badge météo. Jamais en partie classée, et un tel raid n’établit aucun record.",
    level: (level) => `Machine météo ${level}`,
    complete: "Votre machine est complète.",
  },

  key: { help: "Retrouver ce héros si vous perdez ce téléphone.", button: "Clé de secours" },
  send: {
    help: "Continuer avec ce héros sur un autre téléphone.",
    button: "Transférer",
    title: "Changer de téléphone",
    steps: "Sur l’autre téléphone, ouvrez Mon héros, Données, puis Recevoir, et saisissez ce code.",
    warning: "Qui le saisit prend votre héros\u00a0: ne le montrez à personne d’autre.",
    expiresIn: (time) => `Valable une fois, pendant ${time}`,
    expired: "Ce code a expiré.",
    renew: "Nouveau code",
  },
  receive: {
    help: "Amener un héros ici avec son code ou sa clé.",
    button: "Recevoir",
    title: "Recevoir un héros",
    code: "Code de transfert ou clé de secours",
    codeHelp: `Un code de transfert a ${TRANSFER_CODE_LENGTH} lettres et chiffres\u00a0: l’autre téléphone l’affiche dans Données, puis Transférer. Une clé de secours en a ${RECOVERY_KEY_LENGTH}.`,
    warning: (hero) =>
      `Ce téléphone a déjà un héros\u00a0: ${hero}. Il sera effacé pour de bon, avec ses records et ses duels.`,
    replace: "Effacer et remplacer",
    done: (name) => `${name} est sur ce téléphone`,
  },
  download: { help: "Télécharger tout ce que le serveur garde sur vous.", button: "Exporter" },
  erase: {
    help: "Effacer ce héros, ses records et ses duels.",
    button: "Supprimer",
    title: "Supprimer ce héros\u00a0?",
    warning: (hero) => `${hero}, sera effacé pour de bon, et son nom retiré du classement.`,
    confirm: "Supprimer pour de bon",
  },
};

export const profileTexts = () => inLanguage({ en, fr });
