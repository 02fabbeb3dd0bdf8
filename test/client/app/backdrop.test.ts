import { expect, test } from "vitest";
import { BACKDROP } from "../../../client/app/backdrop.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";

test("the menus show the boss and the sky that the first button gives", () => {
  const shown = ({ sky, boss: { species, height, radius } }) => ({ sky, species, height, radius });
  expect(shown(BACKDROP.encounter)).toEqual(shown(DEFAULT_ENCOUNTER));
});
