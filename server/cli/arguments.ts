import { Option } from "commander";
import { StartError } from "../config/config.ts";

export const usageError = (problem: string): StartError =>
  new StartError(`${problem}${/[.?]$/.test(problem) ? "" : "."} See: downworld --help`);

/** `--name <placeholder>`. Commander would take the next flag for its value, if that was forgotten. */
export const valueOption = (
  name: string,
  placeholder: string,
  help: string,
  parse: (text: string) => unknown = String,
): Option =>
  new Option(`--${name} <${placeholder}>`, help).argParser((text) => {
    if (/^--\w/.test(text)) throw usageError(`Option '--${name}' argument missing`);
    return parse(text);
  });

const badValue = (name: string, text: string, expected: string): StartError =>
  usageError(`--${name} is ${JSON.stringify(text)}, but must be ${expected}`);

export const integerOption = (name: string, min: number, max: number, help: string): Option =>
  valueOption(name, "N", help, (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw badValue(name, text, `a whole number from ${min} to ${max}`);
  });

/** In any case. `normalize` may map other spellings to a choice. */
export const defineChoiceOption = (
  name: string,
  choices: readonly string[],
  help: string,
  normalize = (text: string) => text,
): Option =>
  valueOption(name, choices.join("|"), help, (text) => {
    const choice = normalize(text.toLowerCase());
    if (choices.includes(choice)) return choice;
    throw badValue(name, text, `one of ${choices.join(", ")}`);
  });
