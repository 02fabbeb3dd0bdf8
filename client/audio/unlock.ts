/** Browsers allow sound when a finger lifts, not when it lands, and differ on which event counts. */
const GESTURES = ["pointerup", "touchend", "keydown", "click"];

/** A rejection is expected: the next gesture tries again. */
const ignore = () => undefined;

/**
 * Opens an audio context at the first gesture, and keeps it running while the page is visible. The listeners are
 * never removed, since a phone call can suspend the context at any time. Returns a function that tries without a
 * gesture.
 */
export function unlockAudio(onOpen: (context: AudioContext) => void): () => void {
  let context: AudioContext | undefined;

  function followPage(): void {
    if (document.hidden) context?.suspend().catch(ignore);
    // Even if it seems to be running: `state` lags behind a suspension that is still under way.
    else context?.resume().catch(ignore);
  }

  function open(): void {
    try {
      if (!context) onOpen((context = new AudioContext()));
    } catch {
      // No Web Audio, or no device for it. Every cue is also visual, so the game goes on in silence.
    }
    if (context?.state !== "running") followPage();
  }

  function onGesture(): void {
    // Escape, or the end of a scroll, allows no sound, and asking then would log a warning.
    if (context || !("userActivation" in navigator) || navigator.userActivation.hasBeenActive) open();
  }

  // Capturing, so that a control which stops its events cannot hide them.
  for (const gesture of GESTURES)
    window.addEventListener(gesture, onGesture, { capture: true, passive: true });
  document.addEventListener("visibilitychange", followPage);
  return open;
}
