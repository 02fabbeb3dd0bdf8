/** Cloaks, bars and name tags, by a hero's colour index. None is red or gold: those mean danger and loot. */
const PARTY_COLOURS: readonly string[] = [
  "#3fa9ff",
  "#3ddc97",
  "#b084ff",
  "#ff9d4d",
  "#ff8fd0",
  "#35e0e8",
  "#b5e04a",
  "#6f7cff",
];

export const partyColour = (index: number): string => PARTY_COLOURS[index] ?? "#ffffff";
