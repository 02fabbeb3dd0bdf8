import { useEffect, useState } from "preact/hooks";
import { failureOf } from "../net/api.ts";
import type { Failure } from "../platform/problems.ts";

export interface LoadState<Value> {
  /** Undefined while it loads, and if that fails. */
  value?: Value;
  failure?: Failure;
  retry: () => void;
}

/** Loads when `key` changes. A response to an earlier key is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, key = ""): LoadState<Value> {
  const [tries, setTries] = useState(0);
  const requestKey = `${tries} ${key}`;
  const [result, setResult] = useState<{ requestKey: string; value?: Value; failure?: Failure }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setResult({ requestKey, value }),
      (error: unknown) => isWanted && setResult({ requestKey, failure: failureOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [requestKey]);
  return { ...(result?.requestKey === requestKey && result), retry: () => setTries(tries + 1) };
}
