import { shortened, type Fighter } from "../fighter.ts";

/** An error refuses the roster. A warning doubts how a line was read, and a notice tells of one that was not. */
export const SEVERITIES = {
  "too-large": "error",
  "not-text": "error",
  "no-fighter": "error",
  "missing-column": "error",
  "too-few-fighters": "error",
  "too-many-fighters": "error",
  "too-many-lives": "error",
  "open-quote": "error",
  class: "error",
  lives: "error",
  strength: "error",
  "too-strong": "error",
  skill: "error",
  name: "error",
  "skill-in-name": "warning",
  "cells-in-name": "warning",
  "class-in-title": "warning",
  "guessed-column": "warning",
  header: "notice",
  drawn: "notice",
  title: "notice",
  "fighter-in-comment": "notice",
} as const;

export type Cause = keyof typeof SEVERITIES;
export type Severity = (typeof SEVERITIES)[Cause];

export interface Problem {
  severity: Severity;
  /** From 1. Undefined when it is about the roster as a whole. */
  line: number | undefined;
  cause: Cause;
  /** The text at fault, shortened. Empty when the fault is that there is none. */
  found: string;
}

export interface Reading {
  /** Undefined if any of the problems is an error. */
  fighters: Fighter[] | undefined;
  /** In the order of their lines, those about the whole roster last. */
  problems: Problem[];
}

export const problem = (cause: Cause, line?: number, found = ""): Problem => ({
  severity: SEVERITIES[cause],
  line,
  cause,
  found: shortened(found),
});

export type Report = (cause: Cause, found?: string) => void;

export const isError = ({ severity }: Problem): boolean => severity === "error";
