import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Takes a file dropped anywhere on the page. Says whether one is being held over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [isOver, setIsOver] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;
  useLayoutEffect(() => {
    const stop = new AbortController();
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Or the browser would leave the game to show the file.
      event.preventDefault();
      setIsOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      const [file] = event.type === "drop" ? event.dataTransfer.files : [];
      if (file) latest.current(file);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return isOver;
}
