import { playMatch } from "../../shared/battle/simulation/tournament.ts";
import { fighterId } from "../../shared/battle/state.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { Playback } from "../../shared/view/battle-playback.ts";

const castOf = (parties, slots) => ({
  slots,
  members: parties.flatMap((party, side) =>
    party.map((species, member) => ({
      id: fighterId(side, member),
      side,
      species,
      level: 20,
      look: DEFAULT_LOOK,
      maxHealth: 2000,
      health: 2000,
    })),
  ),
});

/** The cast and the log of a real battle between bots. */
export function realShow(seed, slots) {
  const { teams, log } = playMatch(seed, ["normal", "normal"], { members: slots + 2, slots, level: 20 });
  const parties = teams.map(({ party }) => party.map(({ species }) => species));
  return { cast: castOf(parties, [slots, slots]), log };
}

/** Both parties enter whole, and then `events` happen. */
export function stagedShow(parties, events = []) {
  const cast = castOf(
    parties,
    parties.map(({ length }) => length),
  );
  const entries = parties.flatMap((party, side) =>
    party.map((_, slot) => ({ type: "enter", fighter: fighterId(side, slot), slot })),
  );
  return { cast, log: [...entries, ...events] };
}

/** Every instant of a show, `stepMs` apart, down to the still one after its last beat. */
export function* instantsOf({ cast, log }, stepMs) {
  const playback = new Playback(cast);
  for (;;) {
    const beats = playback.advance(log, stepMs);
    const { frame } = playback;
    yield { frame, beats };
    if (!frame.beat) return;
  }
}
