import { useAddressParam } from "../platform/address-params.ts";

const MAX_SEED = 1_000_000;

/** Reads a whole number from 1 to `most`. People group thousands as the rule itself does: "10,000" or "10 000". */
export const wholeNumberParser =
  (most: number) =>
  (typed: string): number | undefined => {
    const digits = typed
      .normalize("NFKC")
      .trim()
      .replace(/[\s,](?=\d{3}\b)/g, "");
    return /^\d+$/.test(digits) && Number(digits) >= 1 && Number(digits) <= most ? Number(digits) : undefined;
  };

/** A simulation's seed, and the way to draw another. */
export function useSeedParam(): [number, () => void] {
  const [seed = 1, setSeed] = useAddressParam("seed", wholeNumberParser(MAX_SEED));
  return [seed, () => setSeed(1 + Math.floor(Math.random() * MAX_SEED))];
}
