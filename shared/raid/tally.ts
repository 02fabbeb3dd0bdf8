/** What a hero has done and earned in this round. It passes unchanged from the rules to the screen. */
export interface HeroTally {
  damage: number;
  /** Blows of its own that an enemy's trait cancelled. */
  blocked: number;
  dodges: number;
  perfects: number;
  /** Mechanics passed, other than by dodging. */
  played: number;
  revives: number;
  /** The id of the mechanic that it last dodged or passed, and of the one that last hurt it. Empty at first. */
  lastPassed: string;
  hurtBy: string;
  /** The hero's share of the chest; 0 before victory, and for those who earned none. */
  gold: number;
  openedChest: boolean;
  wantsAgain: boolean;
}

export const EMPTY_TALLY: Readonly<HeroTally> = {
  damage: 0,
  blocked: 0,
  dodges: 0,
  perfects: 0,
  played: 0,
  revives: 0,
  lastPassed: "",
  hurtBy: "",
  gold: 0,
  openedChest: false,
  wantsAgain: false,
};
