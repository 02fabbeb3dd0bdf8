import { fingerprint } from "../replay/file/bytes.ts";

export const DAY_PATTERN = /^\d{4}-\d\d-\d\d$/;

export const seedOfDay = (day: string): number => parseInt(fingerprint(day).slice(0, 7), 16);
