import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { defer } from "../../../platform/deferred.ts";
import { loadStored, saveStored } from "../../../platform/storage.ts";
import { Lessons } from "../hints/lessons.ts";

const code = defer("newcomer", () => import("./newcomer-card.tsx"));

/** Decided at the first visit: someone who has struck a blow by then played before there was a card. */
export const isNewcomer = signal((loadStored("newcomer") ?? !new Lessons().knows("attack")) === true);
saveStored("newcomer", isNewcomer.peek());

const close = () => saveStored("newcomer", (isNewcomer.value = false));

/** The card, which is not in the first download. It is offered until it is closed, or the boss wakes under it. */
export function NewcomerOffer({ frame, me }: { frame: RaidFrame; me: HeroFrame }) {
  const loaded = code.module.value;
  const isAsleep = frame.stage === "sleeping";
  const wasSeen = useRef(false);
  wasSeen.current ||= !!loaded && isAsleep;
  useEffect(() => {
    if (wasSeen.current && !isAsleep) close();
  }, [isAsleep]);
  return loaded && isAsleep ? <loaded.NewcomerCard {...{ frame, me }} onDone={close} /> : null;
}
