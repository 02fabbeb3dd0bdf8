import { signal } from "@preact/signals";
import { distance, headingTo, ORIGIN } from "../../../shared/math/geometry.ts";
import { clamp } from "../../../shared/math/units.ts";
import { BUTTON, MAX_STICK_TILT, NEUTRAL_INPUT, type HeroInput } from "../../../shared/raid/hero-movement.ts";
import { isTouchScreen } from "../device.ts";
import { readGamepads } from "./gamepad.ts";
import { noHeldInput, type ButtonAction, type HeldInput, type InputDevice } from "./held-input.ts";
import type { IntentSource } from "./intent-source.ts";
import { actionOfKey, isBoundKey, readKeyboard } from "./keyboard.ts";
import { recordKeyPress } from "./stray-press-guard.ts";

/** A tap lasts at least this many inputs: it cannot fall between two, and one made a little early still counts. */
const TAP_INPUTS = { attack: 5, dash: 4 };
/** The hero stands still within the first, and runs at full speed beyond the second. */
const STICK = { deadZone: 0.12, full: 0.8 };

const isDialogOpen = (): boolean => document.querySelector("dialog[open]") !== null;

const isEditable = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));

/** Not typing, and not one of the browser's shortcuts. */
export const isGameplayKey = ({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  !(isDialogOpen() || isEditable(target) || ctrlKey || metaKey || altKey);

/** Presses the button that moves the screen on: play, open the chest, go again. */
const pressPrimaryButton = (): void => document.querySelector<HTMLElement>("[data-primary]")?.click();

/** Merges touch, keyboard, mouse and gamepad into the one intent that the rules take. */
class Controls implements IntentSource {
  /** The last one used, for hints. */
  readonly device = signal<InputDevice>(isTouchScreen() ? "touch" : "keyboard");
  /** Counts the calls to `release`, so that the touch stick is rebuilt after each. */
  readonly releases = signal(0);
  /** Written by the on-screen controls and the mouse. */
  pointer = noHeldInput();
  /** Called on each press, on any device. */
  onPress: ((action: ButtonAction) => void) | undefined;

  private readonly keys = new Set<string>();
  private gamepad = { ...noHeldInput(), confirm: false };
  private taps = { attack: 0, dash: 0 };
  private suspended = false;

  constructor() {
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", ({ code }) => this.keys.delete(code));
    addEventListener("pointerdown", ({ pointerType }) => {
      this.device.value = pointerType === "mouse" ? "keyboard" : "touch";
    });
    // After any of these, the browser may never report that a finger or a key went up.
    addEventListener("blur", () => this.release());
    document.addEventListener("visibilitychange", () => this.release());
    addEventListener("orientationchange", () => this.release());
    matchMedia("(orientation: portrait)").addEventListener("change", () => this.release());
  }

  hold(action: ButtonAction, held: boolean): void {
    if (held && !this.pointer[action]) this.tap(action);
    this.pointer[action] = held;
  }

  release(): void {
    this.pointer = noHeldInput();
    this.keys.clear();
    this.taps = { attack: 0, dash: 0 };
    this.releases.value = this.releases.peek() + 1;
  }

  /** Call once a frame: gamepads and dialogs raise no events of use. */
  poll(): void {
    const suspended = isDialogOpen();
    if (suspended && !this.suspended) this.release();
    this.suspended = suspended;

    const pad = readGamepads();
    if (pad.confirm && !this.gamepad.confirm && !suspended) {
      recordKeyPress({ code: "Gamepad", repeat: false, timeStamp: performance.now() });
      pressPrimaryButton();
    }
    for (const action of ["attack", "dash"] as const)
      if (pad[action] && !this.gamepad[action]) this.tap(action);
    if (pad.stick !== ORIGIN || pad.attack || pad.dash) this.device.value = "gamepad";
    this.gamepad = pad;
  }

  peek(): HeroInput {
    if (this.suspended) return NEUTRAL_INPUT;
    const all: HeldInput[] = [this.pointer, readKeyboard(this.keys), this.gamepad];
    const stick =
      all.map((input) => input.stick).find((tilt) => distance(ORIGIN, tilt) > STICK.deadZone) ?? ORIGIN;
    const bit = (action: ButtonAction) =>
      this.taps[action] > 0 || all.some((input) => input[action]) ? BUTTON[action] : 0;
    return {
      heading: headingTo(ORIGIN, stick),
      throttle: Math.round(MAX_STICK_TILT * clamp(distance(ORIGIN, stick) / STICK.full, 0, 1)),
      buttons: bit("attack") | bit("dash"),
    };
  }

  take(): HeroInput {
    const intent = this.peek();
    this.taps.attack--;
    this.taps.dash--;
    return intent;
  }

  private tap(action: ButtonAction): void {
    this.taps[action] = TAP_INPUTS[action];
    if (!this.suspended) this.onPress?.(action);
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, target } = event;
    if (!isGameplayKey(event)) return;
    const isOnButton = target instanceof HTMLButtonElement;
    if (code === "Enter" && !isOnButton && !event.repeat) pressPrimaryButton();
    // A button reached with Tab keeps its Space.
    if (!isBoundKey(code) || (code === "Space" && isOnButton)) return;
    event.preventDefault();
    const action = actionOfKey(code);
    if (action && !event.repeat) this.tap(action);
    this.keys.add(code);
    this.device.value = "keyboard";
  }
}

export const controls = new Controls();
