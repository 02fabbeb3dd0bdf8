import { PAGES, type PageProps } from "../app/pages.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { Page } from "../ui/page.tsx";

export default function Leaderboard({ onBack }: PageProps) {
  return (
    <Page title={inLanguage(PAGES.leaderboard)} onBack={onBack} testId="leaderboard">
      <p class="notice">{inLanguage({ en: "No record yet", fr: "Aucun record pour l’instant" })}</p>
    </Page>
  );
}
