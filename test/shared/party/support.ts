import { applyPartyMessage } from "../../../shared/party/commands.ts";
import { admitMember } from "../../../shared/party/members.ts";
import { takeReport } from "../../../shared/party/results.ts";
import { createParty, RAID } from "../../../shared/party/state.ts";
import { stepParty } from "../../../shared/party/step.ts";

/** A party on a clock of its own, with the part that its rooms would play. Member `n` is guest `gn`. */
export function partyOf(count, seed = 1) {
  const evening = {
    party: createParty(seed),
    now: 0,
    /** Members whose phones are off. */
    silent: new Set(),
    arrive: (index, resume = false) =>
      admitMember(
        evening.party,
        { guestId: `g${index}`, name: `M${index}`, visit: "v", resume },
        evening.now,
      ),
    pass(ms = 0) {
      evening.now += ms;
      for (const { id, attends, presence } of evening.party.members)
        if (attends && !evening.silent.has(id)) presence.connectedAt = presence.presentAt = evening.now;
      stepParty(evening.party, evening.now);
    },
    send(index, type, fields = {}) {
      const refusal = applyPartyMessage(
        evening.party,
        { guestId: `g${index}`, isMember: true },
        { type, ...fields },
        evening.now,
      );
      evening.pass();
      return refusal;
    },
    report(key, report) {
      evening.party.rooms[key] ??= { id: key, counted: -1 };
      takeReport(evening.party, key, report, evening.now);
      evening.pass();
    },
    reportDuel: (key, stage, result?, turn = 1) =>
      evening.report(key, { kind: "duel", round: 1, stage, turn, standing: {}, result }),
    /** The line-up fights a round, and the next one begins. */
    raid(round, attempt = {}) {
      const plan = { kind: "raid", boss: "yeti", difficulty: "normal" };
      const seats = evening.party.raid.lineup;
      const result = {
        ...plan,
        bossNames: {},
        bossPercent: 0,
        ms: 90_000,
        heroes: seats.length,
        round,
        seats,
        ...attempt,
      };
      for (const shown of [round, round, round + 1]) evening.report(RAID, { ...plan, round: shown, result });
    },
  };
  for (let index = 0; index < count; index++) evening.arrive(index);
  evening.pass();
  return evening;
}
