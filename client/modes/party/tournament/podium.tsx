import "./tournament.css";
import type { PartyView } from "../../../../shared/party/view.ts";
import { bidiIsolate } from "../../../platform/language/index.ts";
import { Icon } from "../../../ui/icon.tsx";
import { MemberName, nameIn } from "../members.tsx";
import { partyTexts } from "../texts.ts";

/** `steps` has the entrants' ids on each, from the first. */
export const Podium = ({ view, steps }: { view: PartyView; steps: number[][] }) => (
  <section class="podium" data-testid="podium">
    <h2 aria-live="polite">
      {partyTexts().tournament.champion(bidiIsolate(nameIn(view, steps[0]?.[0] ?? 0)))}
    </h2>
    <ol>
      {steps.map((ids, step) => (
        <li key={step}>
          {step === 0 && <Icon name="trophy" />}
          {ids.map((id) => (
            <MemberName key={id} view={view} id={id} />
          ))}
          <b>{step + 1}</b>
        </li>
      ))}
    </ol>
  </section>
);
