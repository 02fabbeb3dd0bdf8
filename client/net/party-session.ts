import { batch, computed, signal } from "@preact/signals";
import type { PollView } from "../../shared/party/poll.ts";
import type { RaidPoll } from "../../shared/party/raid-votes.ts";
import type { PartyView } from "../../shared/party/view.ts";
import type { MessageSender } from "./room-connection.ts";
import type { RoomSession } from "./room-session.ts";

const sessions = new WeakMap<RoomSession, PartySession>();

/** A visitor's party, through all of its rooms. The last view stays while they go from one to the next. */
export class PartySession implements MessageSender {
  /** Undefined in a room that is no party's. */
  readonly view = signal<PartyView | undefined>(undefined);
  readonly raidPoll = signal<PollView<RaidPoll["options"][number]> | undefined>(undefined);
  /** Undefined for a spectator. */
  readonly me = computed(() => {
    const id = this.roomSession.membership.value?.grant.party?.member;
    return this.view.value?.members.find((member) => member.id === id);
  });
  readonly isHost = computed(() => !!this.me.value && this.me.value.id === this.view.value?.settings.host);
  /** What this visitor has voted for or predicted. The server shows only totals. */
  readonly picks = signal<Partial<Record<string, number>>>({});

  private readonly shownJson = new Map<string, string>();
  private serverOffsetMs = Date.now() - performance.now();

  static of(roomSession: RoomSession): PartySession {
    const session = sessions.get(roomSession) ?? new PartySession(roomSession);
    sessions.set(roomSession, session);
    return session;
  }

  private constructor(readonly roomSession: RoomSession) {
    roomSession.socket.subscribe((socket) => {
      if (!socket?.grant.party) return;
      const { room, grant, openedAt } = socket;
      this.serverOffsetMs = Date.parse(grant.grantedAt ?? "") - openedAt;
      const read = () => batch(() => this.read(room.state.party?.entries() ?? [], room.state.poll ?? ""));
      room.onStateChange(read);
      read();
    });
  }

  readonly send: MessageSender["send"] = (type, payload) => this.roomSession.send(type, payload);

  /** Whole seconds until a time on the server's clock. */
  secondsUntil(time: number): number {
    return Math.max(0, Math.ceil((time - this.serverOffsetMs - performance.now()) / 1000));
  }

  notePick(question: string, answer: number): void {
    this.picks.value = { ...this.picks.peek(), [question]: answer };
  }

  private hasChanged(name: string, json: string): boolean {
    if (this.shownJson.get(name) === json) return false;
    this.shownJson.set(name, json);
    return true;
  }

  private read(parts: Iterable<[string, string]>, raidPoll: string): void {
    for (const [name, json] of parts)
      if (this.hasChanged(name, json))
        this.view.value = { ...this.view.peek(), [name]: JSON.parse(json) as unknown } as PartyView;
    if (this.hasChanged("raidPoll", raidPoll))
      this.raidPoll.value = raidPoll ? (JSON.parse(raidPoll) as this["raidPoll"]["value"]) : undefined;
  }
}
