import type { DuelTeam } from "./team.ts";

const teamOf = (natures: Record<string, string>): DuelTeam => ({
  hero: {},
  creatures: Object.entries(natures).map(([species, nature]) => ({ species, nature, moves: [] })),
});

export const TEAM_PRESETS = {
  balanced: teamOf({ dragon: "calm", tidecoil: "calm", werewolf: "calm", golem: "hulking" }),
  swift: teamOf({ assassin: "fierce", griffin: "fierce", werewolf: "rash", tidecoil: "nimble" }),
  fortress: teamOf({ golem: "stubborn", mudcroak: "stubborn", yeti: "stubborn", dragon: "wary" }),
  savage: teamOf({ berserker: "fierce", werewolf: "fierce", yeti: "hulking", griffin: "rash" }),
} satisfies Record<string, DuelTeam>;
export type TeamPresetName = keyof typeof TEAM_PRESETS;

/** A newcomer's. */
export const DEFAULT_TEAM = TEAM_PRESETS.balanced;
