import { truncateForDisplay, type BrawlFighter } from "../fighter.ts";

/** An error refuses the roster. A warning marks a line that may be misread, and a notice one that was skipped. */
export const PROBLEM_SEVERITIES = {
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

export type ProblemCause = keyof typeof PROBLEM_SEVERITIES;
export type Severity = (typeof PROBLEM_SEVERITIES)[ProblemCause];

export interface RosterProblem {
  severity: Severity;
  /** From 1. Undefined when it is about the roster as a whole. */
  line: number | undefined;
  cause: ProblemCause;
  /** The text at fault, shortened. Empty when the fault is that there is none. */
  found: string;
}

export interface ParsedRoster {
  /** Undefined if any of the problems is an error. */
  fighters: BrawlFighter[] | undefined;
  /** In the order of their lines, those about the whole roster last. */
  problems: RosterProblem[];
}

export const createProblem = (cause: ProblemCause, line?: number, found = ""): RosterProblem => ({
  severity: PROBLEM_SEVERITIES[cause],
  line,
  cause,
  found: truncateForDisplay(found),
});

export type ReportProblem = (cause: ProblemCause, found?: string) => void;

export const isError = ({ severity }: RosterProblem): boolean => severity === "error";
