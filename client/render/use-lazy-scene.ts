import { useEffect, useRef, useState } from "preact/hooks";

/** `unreachable` if the scene's code did not load, and `undrawable` if there is no WebGL 2. */
type SceneFailure = "unreachable" | "undrawable";

/**
 * Loads a scene's code, creates the scene on the canvas that is given the `canvas` ref, and disposes of it with the
 * component. Both arguments are read once.
 */
export function useLazyScene<Code, Scene extends { dispose(): void }>(
  load: () => Promise<Code>,
  create: (code: Code, canvas: HTMLCanvasElement) => Scene,
) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useRef<Scene>(undefined);
  const [state, setState] = useState<"loading" | "shown" | SceneFailure>("loading");

  useEffect(() => {
    const fail = (reason: SceneFailure) => (error: unknown) => {
      console.warn("The scene could not start.", error);
      setState(reason);
    };
    load()
      .then((code) => {
        // There is no canvas if the component has been removed in the meantime.
        if (!canvas.current) return;
        scene.current = create(code, canvas.current);
        setState("shown");
      }, fail("unreachable"))
      .catch(fail("undrawable"));
    return () => scene.current?.dispose();
  }, []);

  return { canvas, scene, state };
}
