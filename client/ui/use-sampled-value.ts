import { useEffect, useRef, useState } from "preact/hooks";

const SAMPLE_EVERY_MS = 200;

/** A figure that changes without notice, as time does. Its component renders again only when the figure does change. */
export function useSampledValue<Figure>(read: () => Figure): Figure {
  const [, setReading] = useState(read);
  const latest = useRef(read);
  latest.current = read;
  useEffect(() => {
    const timer = setInterval(() => setReading(latest.current()), SAMPLE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return read();
}
