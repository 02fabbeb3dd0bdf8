import { randomFightersFor } from "../../../shared/brawl/random-fighters.ts";
import { attendingMembers } from "../../../shared/party/members.ts";
import { isBotEntrant, entrantBotName } from "../../../shared/party/options.ts";
import { duelsOf } from "../../../shared/party/placement.ts";
import { DESCENT, HALL, partyRandom, RAID, type Party } from "../../../shared/party/state.ts";
import { forgetRoom } from "../../../shared/party/step.ts";
import { ROOM_TYPES } from "../../../shared/protocol/lobby.ts";
import { DEFAULT_BOSS } from "../../../shared/protocol/profile.ts";
import { cluster } from "../../cluster/cluster.ts";
import type { ListedRoom } from "../../cluster/indexes.ts";
import { isRefusal } from "../../errors.ts";
import { callRoom, findRoom } from "../../matchmaking/directory.ts";
import { createRoom } from "../../matchmaking/rooms.ts";
import { randomCode } from "../../util/secrets.ts";
import { REPORT_EVERY_MS, type SharedView } from "../common/party-sync.ts";

/** A room that has been silent for this long is looked for. */
const OVERDUE_MS = REPORT_EVERY_MS.inBossFight + 1000;

/** It has vowels, and another length than any code or key. */
const newRoomId = () => `MATCH${randomCode(10)}`;

/** The type and the settings of the room with this key. */
function planOf(party: Party, key: string): [type: string, settings: object] {
  const { raid, tables, tournament, brawlKey } = party;
  if (key === HALL) return [ROOM_TYPES.hall, {}];
  if (key === RAID)
    return [
      ROOM_TYPES.raid,
      { boss: cluster.hasBoss(raid.boss) ? raid.boss : DEFAULT_BOSS, difficulty: raid.difficulty },
    ];
  if (key === DESCENT) return [ROOM_TYPES.descent, party.descent];
  if (key === brawlKey) {
    const names = attendingMembers(party).map(({ name }) => name);
    return [ROOM_TYPES.brawl, { fighters: randomFightersFor(names, partyRandom(party).seed()) }];
  }
  const table = tables.find((each) => each.key === key);
  if (table) return [ROOM_TYPES.duel, { kind: "private", format: table.format, teams: table.teams }];
  const bot = duelsOf(party)
    .find((duel) => duel.key === key)
    ?.players.find(isBotEntrant);
  return [
    ROOM_TYPES.duel,
    {
      kind: tournament?.tempo === "quick" ? "quick-tournament" : "tournament",
      format: "singles",
      teams: tournament?.teams,
      ...(bot !== undefined && { bot: "normal", botName: entrantBotName(bot) }),
    },
  ];
}

/** Opens a party's rooms when somebody first needs them, in any process, and notices when one is lost. */
export class MatchRooms {
  /** By room id. */
  private readonly heardAt = new Map<string, number>();

  constructor(
    private readonly code: string,
    private readonly party: Party,
    private readonly view: () => SharedView,
  ) {}

  /** Says whether it is the room that the party has under this key. */
  noteReport(key: string, roomId: string): boolean {
    const isOwn = this.party.rooms[key]?.id === roomId;
    if (isOwn) this.heardAt.set(roomId, Date.now());
    return isOwn;
  }

  /** Nothing is known of those who are in it. */
  isOverdue(key: string): boolean {
    const id = this.party.rooms[key]?.id;
    if (id === undefined) return false;
    if (!this.heardAt.has(id)) this.heardAt.set(id, Date.now());
    return Date.now() - (this.heardAt.get(id) ?? 0) >= OVERDUE_MS;
  }

  /** `isPromised` if whoever needs it has been let in already, and so is not turned away for the load. */
  open(key: string, isPromised: boolean): Promise<ListedRoom> {
    return this.inTurn(key, async () => {
      const known = await this.find(key);
      if (known) return known;
      const [type, plan] = planOf(this.party, key);
      const settings = {
        ...plan,
        private: true,
        isPromised,
        party: { code: this.code, key, view: this.view() },
      };
      // The party knows it before it exists, since it reports at once.
      const claimId = () => (this.party.rooms[key] = { id: newRoomId(), counted: -1 }).id;
      return createRoom(type, settings, claimId).catch((error: unknown) => {
        forgetRoom(this.party, key, Date.now());
        throw error;
      });
    });
  }

  forgetLost(): void {
    const keys = Object.keys(this.party.rooms);
    // One that is only out of reach is waited for.
    for (const key of keys.filter((each) => this.isOverdue(each))) {
      void this.inTurn(key, () => this.find(key)).catch(() => undefined);
    }
    const ids = Object.values(this.party.rooms).map(({ id }) => id);
    for (const id of this.heardAt.keys()) if (!ids.includes(id)) this.heardAt.delete(id);
  }

  /** Has each of these rooms report now. One that misses this soon reports anyway. */
  askForReports(roomIds: Iterable<string>): void {
    for (const roomId of roomIds)
      findRoom({ roomId })
        .then((room) => callRoom(room, "reportSoon"))
        .catch(() => undefined);
  }

  private inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    return cluster.serialized(`party:${this.code}:${key}`, work);
  }

  private async find(key: string): Promise<ListedRoom | undefined> {
    const roomId = this.party.rooms[key]?.id;
    if (roomId === undefined) return undefined;
    return findRoom({ roomId }).catch((error: unknown) => {
      if (!isRefusal(error, "no-such-room")) throw error;
      if (this.party.rooms[key]?.id === roomId) forgetRoom(this.party, key, Date.now());
      return undefined;
    });
  }
}
