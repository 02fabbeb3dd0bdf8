/** What a hero has done and earned in this round. It passes unchanged from the rules to the screen. */
export interface HeroTally {
  damage: number;
  dodges: number;
  revives: number;
  /** The hero's share of the chest; 0 before victory, and for those who earned none. */
  gold: number;
  openedChest: boolean;
  wantsAgain: boolean;
}

export const EMPTY_TALLY: Readonly<HeroTally> = {
  damage: 0,
  dodges: 0,
  revives: 0,
  gold: 0,
  openedChest: false,
  wantsAgain: false,
};

export const copyTally = ({
  damage,
  dodges,
  revives,
  gold,
  openedChest,
  wantsAgain,
}: HeroTally): HeroTally => ({
  damage,
  dodges,
  revives,
  gold,
  openedChest,
  wantsAgain,
});
