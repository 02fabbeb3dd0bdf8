import { useLayoutEffect } from "preact/hooks";

let covers = 0;

export const isSceneCovered = (): boolean => covers > 0;

/** Spares the phone from drawing a scene that nobody can see. A raid goes on underneath. */
export function useSceneCover(isCovering: boolean): void {
  useLayoutEffect(() => {
    if (!isCovering) return undefined;
    covers++;
    return () => {
      covers--;
    };
  }, [isCovering]);
}
