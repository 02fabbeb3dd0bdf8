import { LRUCache } from "lru-cache";
import { parsePagePath } from "../../shared/protocol/pages.ts";
import { REPLAY_ID_PATTERN } from "../../shared/replay/limits.ts";
import type { BossCatalogue } from "../content/boss-catalogue.ts";
import { Refusal } from "../errors.ts";
import type { CodeGuessLimit } from "../http/join-limits/code-guess-limit.ts";
import { callRoom, findRoomByCodeOrKey } from "../matchmaking/directory.ts";
import type { Store } from "../store/store.ts";
import type { BackgroundJobs } from "../workers/background-jobs.ts";
import { cardOf, type Card } from "./card.ts";
import type { Subject } from "./subject.ts";
import type { Language } from "./texts.ts";

/** A replay's is not for ever, since a name leaves it when its profile is deleted. */
const PREVIEW_SECONDS = { room: 5, replay: 300 };
const MOST_SUBJECTS = 2000;
const MOST_PICTURE_BYTES = 8_000_000;

interface Sources {
  store: Store;
  jobs: BackgroundJobs;
  bosses: BossCatalogue;
  codeGuesses: CodeGuessLimit;
}

/** What a link shows in a chat. Asking takes no seat and wakes no party. Requests for the same thing share the work. */
export class Previews {
  private readonly subjects = new LRUCache<string, { subject?: Subject }, () => Promise<Subject | undefined>>(
    {
      max: MOST_SUBJECTS,
      fetchMethod: async (_key, _stale, { context: read }) => ({ subject: await read() }),
    },
  );

  private readonly pictures = new LRUCache<string, Uint8Array, () => Promise<Uint8Array>>({
    maxSize: MOST_PICTURE_BYTES,
    sizeCalculation: (picture) => picture.length,
    fetchMethod: (_key, _stale, { context: draw }) => draw(),
  });

  constructor(private readonly sources: Sources) {}

  /** A link that leads nowhere, or that this address may not look up just now, gets the game's own card. */
  async cardAt(path: string, language: Language, address: string): Promise<{ card: Card; seconds: number }> {
    const page = parsePagePath(path);
    const code = page && "code" in page ? page.code : undefined;
    const id = page?.page === "replay" ? page.id : undefined;
    const finding = code ? this.roomSubject(code, address) : id ? this.replaySubject(id, address) : undefined;
    const subject = await finding?.catch((error: unknown) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    });
    const invites = page?.page === "room" && page.kind === "join";
    const card = cardOf(subject, { language, invites, bossWithId: (boss) => this.sources.bosses.get(boss) });
    return { card, seconds: id && subject ? PREVIEW_SECONDS.replay : PREVIEW_SECONDS.room };
  }

  pictureOf(card: Card, address: string): Promise<Uint8Array> {
    const draw = () => this.sources.jobs.preview({ address }, "drawCard", card);
    return this.pictures.forceFetch(JSON.stringify(card), { context: draw });
  }

  private async cached(key: string, seconds: number, read: () => Promise<Subject | undefined>) {
    return (await this.subjects.forceFetch(key, { ttl: seconds * 1000, context: read })).subject;
  }

  /** Its answer shows whether a code exists, so it counts as a guess. */
  private async roomSubject(code: string, address: string): Promise<Subject | undefined> {
    const room = await this.sources.codeGuesses.attempt({ address }, code, () => findRoomByCodeOrKey(code));
    const describe = async () => ((await callRoom(room, "describe")) ?? undefined) as Subject | undefined;
    return this.cached(`room ${room.metadata?.watchKey}`, PREVIEW_SECONDS.room, describe);
  }

  private async replaySubject(id: string, address: string): Promise<Subject | undefined> {
    if (!REPLAY_ID_PATTERN.test(id)) return undefined;
    const { store, jobs } = this.sources;
    return this.cached(`replay ${id}`, PREVIEW_SECONDS.replay, async () => {
      const replay = await store.run({ address }, "browse", "replay", id);
      if (!replay) throw new Refusal("no-such-replay");
      return jobs.preview({ address }, "describeReplay", replay.file);
    });
  }
}
