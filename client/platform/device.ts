/**
 * Runs something that a phone may lack or refuse. iPhones have no vibration, orientation lock or full screen, and
 * pages served over plain http have no clipboard or wake lock, whatever the types say.
 */
async function attempt(feature: () => unknown): Promise<boolean> {
  try {
    await feature();
    return true;
  } catch {
    return false;
  }
}

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

export function vibrate(ms: number | readonly number[]): void {
  // Before the first tap, browsers refuse with an error on the console.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  void attempt(() => navigator.vibrate(ms as VibratePattern));
}

let hasAskedToFill = false;

/** Call from a tap. */
export async function enterFullScreen(): Promise<void> {
  hasAskedToFill = true;
  if (!isTouchScreen() || document.fullscreenElement) return;
  await attempt(() => document.documentElement.requestFullscreen({ navigationUI: "hide" }));
  await attempt(() => screen.orientation.lock("landscape"));
}

/** For whoever came by a link or a reload, and so has pressed no button. Returns the way to stop waiting. */
export function enterFullScreenAtFirstTouch(): () => void {
  // Once the last finger is up, since turning the screen lets go of the controls.
  const fill = ({ touches }: TouchEvent) => hasAskedToFill || touches.length > 0 || void enterFullScreen();
  addEventListener("touchend", fill);
  return () => removeEventListener("touchend", fill);
}

export const toggleFullScreen = (): void =>
  void attempt(() =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );

/** Returns the function that lets the screen sleep again. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel> | undefined;
  // The browser lets go whenever the page is hidden.
  const request = () => void attempt(() => (lock = navigator.wakeLock.request("screen")));
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void attempt(async () => (await lock)?.release());
  };
}

export async function copyFromField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  if ("clipboard" in navigator) return attempt(() => navigator.clipboard.writeText(field.value));
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only way to copy over plain http
  return document.execCommand("copy");
}

/** Copies a text that is in no field, or must not show on a streamed screen. */
export async function copyWithoutShowing(value: string): Promise<boolean> {
  const field = Object.assign(document.createElement("textarea"), { value });
  field.style.opacity = "0";
  document.body.append(field);
  return copyFromField(field).finally(() => field.remove());
}

export const canShare = (): boolean => "share" in navigator;
export const shareLink = (url: string): void =>
  void attempt(() => navigator.share({ title: "downWorld", url }));

/** The way to share a file, if this browser has one. */
export const shareFile = (file: File): (() => void) | undefined =>
  "canShare" in navigator && navigator.canShare({ files: [file] })
    ? () => void attempt(() => navigator.share({ files: [file] }))
    : undefined;

/** Safari ignores `touch-action` and the viewport's limits when two fingers land, as they do in every fight. */
export function preventPinching(): void {
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}
