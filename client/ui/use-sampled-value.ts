import { useEffect, useRef, useState } from "preact/hooks";

const SAMPLE_EVERY_MS = 200;

/** Samples a value that has no change event, such as a time. The component renders again only when it changes. */
export function useSampledValue<Figure>(read: () => Figure): Figure {
  const [, setSample] = useState(read);
  const latest = useRef(read);
  latest.current = read;
  useEffect(() => {
    const timer = setInterval(() => setSample(latest.current()), SAMPLE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return read();
}
