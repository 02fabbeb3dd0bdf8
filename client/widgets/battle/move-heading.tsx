import type { Move } from "../../../shared/content/bestiary/types.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { AffinityIcon } from "./affinity.tsx";
import { battleTerms } from "./descriptions.ts";

/** A move's affinity, name and power, for a row of its own. */
export const MoveHeading = ({ move }: { move: Move }) => (
  <>
    <AffinityIcon affinity={move.affinity} />
    <b>{inLanguage(move.names)}</b>
    {move.power && (
      <span class="power" title={battleTerms().power}>
        {move.hits && `${move.hits} × `}
        {move.power}
      </span>
    )}
  </>
);
