import { expect, test } from "vitest";
import { ROSTER_LIMITS } from "../../shared/brawl/fighter.ts";
import { readRosterFile } from "../../shared/brawl/roster/read.ts";

test("the largest files of one repeated thing are read to their end", { timeout: 60_000 }, () => {
  for (const start of ["", "Voleur;1;1;", "Guerrier 1 1 x", "name,class,lives,strength\n", "|"])
    for (const unit of [...' \t;"1|*\n', "x\n", '""\n', ';"', '"";', "1 ", "a ", " 000", "\u0301\u0316"]) {
      const file = Buffer.from(`${start}${unit.repeat(260_000 / Buffer.byteLength(unit))}x`);
      const { problems } = readRosterFile(file, 1);
      expect(problems.length).toBeLessThanOrEqual(5 * ROSTER_LIMITS.fighters);
      expect(problems.at(-1).cause).not.toBe("too-large");
    }
});
