import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Rendered beyond each edge, so that fast scrolling shows no gap. */
const SPARE_ROWS = 4;

/** Which of `count` rows of one height a scrolling element shows. Call `measure` when it scrolls. */
export function useVisibleRows(scroller: RefObject<HTMLElement | null>, count: number, rowHeight: number) {
  const [scrollTop, setScrollTop] = useState(0);
  const [height, setHeight] = useState(0);
  function measure(): void {
    setScrollTop(scroller.current?.scrollTop ?? 0);
    setHeight(scroller.current?.clientHeight ?? 0);
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  const first = Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS);
  const end = Math.min(count, Math.ceil((scrollTop + height) / rowHeight) + SPARE_ROWS);
  const rows = Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
  return { rows, scrollTop, measure };
}
