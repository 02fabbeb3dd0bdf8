import { useEffect, useState } from "preact/hooks";
import { failureOf } from "../net/api.ts";
import type { Failure } from "../platform/problems.ts";

export interface LoadState<Value> {
  /** Undefined while it loads, and if that fails. */
  value?: Value;
  failure?: Failure;
  retry: () => void;
}

/** Loads when `key` changes. An answer that comes after the next question is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, key = ""): LoadState<Value> {
  const [tries, setTries] = useState(0);
  const question = `${tries} ${key}`;
  const [answer, setAnswer] = useState<{ question: string; value?: Value; failure?: Failure }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setAnswer({ question, value }),
      (error: unknown) => isWanted && setAnswer({ question, failure: failureOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [question]);
  return { ...(answer?.question === question && answer), retry: () => setTries(tries + 1) };
}
