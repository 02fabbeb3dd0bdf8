import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useVisibleRows } from "../use-visible-rows.ts";

interface Props {
  label: string;
  count: number;
  rowHeight: number;
  row: (index: number) => ComponentChildren;
  /** New rows come in at the top, and must not move what a reader has scrolled down to. */
  growsUpwards?: boolean;
  empty?: string;
  testId: string;
}

/** A list of any length, of which only the rows in view are in the page. */
export function VirtualList({ label, count, rowHeight, row, growsUpwards = false, empty, testId }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const { rows, measure } = useVisibleRows(scroller, count, rowHeight);
  const counted = useRef(count);
  useLayoutEffect(() => {
    if (growsUpwards && scroller.current?.scrollTop)
      scroller.current.scrollTop += (count - counted.current) * rowHeight;
    counted.current = count;
    measure();
  }, [count]);
  return (
    <div class="long-list" ref={scroller} data-testid={testId} data-count={count} onScroll={measure}>
      <ol aria-label={label} style={{ height: `${count * rowHeight}px` }}>
        {rows.map((index) => (
          <li
            key={index}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ top: `${index * rowHeight}px`, height: `${rowHeight}px` }}
          >
            {row(index)}
          </li>
        ))}
      </ol>
      {count === 0 && <p class="quiet">{empty}</p>}
    </div>
  );
}
