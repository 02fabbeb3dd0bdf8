import { setFlagsFromString } from "node:v8";

/**
 * Rooms keep little of what they allocate, so V8 lets the heap grow by only a tenth between full collections. That is
 * one every 20 s, and each throws away compiled code. V8 reads this flag afresh at each of them, so it can be set late.
 */
export const collectGarbageLessOften = (): void => setFlagsFromString("--heap-growing-percent=50");
