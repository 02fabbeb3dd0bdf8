import { InputSchema } from "../../shared/protocol/raid-schema.ts";

/**
 * Colyseus queues a `clone()` of each input that it decodes. A true clone tracks its changes, which costs a twentieth
 * of a raid's CPU, and the queue only reads its fields. `defineInput` has no option for this.
 */
export function cloneInputsAsPlainObjects(): void {
  Object.assign(InputSchema.prototype, {
    clone(this: InputSchema) {
      return { heading: this.heading, throttle: this.throttle, buttons: this.buttons };
    },
  });
}
