// Runs in Node, and bundled in each browser.
import { inflateSync } from "fflate";
import { verifyReplay } from "../../../shared/replay/verify.ts";

/** Plays a match again from its inputs. It is verified only if every frame comes out as it was recorded. */
export function verify(bytes) {
  const { status, part, replay } = verifyReplay(Uint8Array.from(bytes), (deflated) => inflateSync(deflated));
  return JSON.stringify({ status, part, result: replay.result, markers: replay.markers });
}
