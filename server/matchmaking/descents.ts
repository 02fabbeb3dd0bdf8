import { ROOM_CODE_LENGTH, WATCH_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import { cluster } from "../cluster/cluster.ts";
import type { ListedRoom } from "../cluster/indexes.ts";
import { ignoreStorageDown, Refusal } from "../errors.ts";
import type { CutRun } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { randomCode } from "../util/secrets.ts";
import { withTimeout } from "../util/timeout.ts";
import type { Requester } from "../workers/fair-queue.ts";
import { findIfOpen, MEMBER_CHECK_MS } from "./parties.ts";
import { tryToCreateRoom } from "./rooms.ts";

/** A run among strangers that has lost its room. Like a stored party, it is there only for those who were in it. */
export async function findCutRun(
  store: Store,
  code: string,
  caller: Required<Requester>,
): Promise<CutRun | undefined> {
  if (code.length !== ROOM_CODE_LENGTH) return undefined;
  return withTimeout(
    MEMBER_CHECK_MS,
    store.run(caller, "lookUp", "findCutRun", code, caller.guestId).catch(ignoreStorageDown),
  );
}

export const resumeRun = (code: string, run: CutRun): Promise<ListedRoom> =>
  cluster.exclusively(`run:${code}`, async () => {
    const settings = {
      ...run,
      code,
      watchKey: randomCode(WATCH_KEY_LENGTH),
      private: false,
      isPromised: true,
    };
    const room = (await findIfOpen(code)) ?? (await tryToCreateRoom(ROOM_TYPES.descent, settings));
    // A dead process keeps its codes for a moment.
    if (!room) throw new Refusal("rooms-down");
    return room;
  });
