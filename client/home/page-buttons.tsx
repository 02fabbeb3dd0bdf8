import type { PageName } from "../../shared/protocol/pages.ts";
import { openPage } from "../app/navigation.ts";
import { PAGES } from "../app/pages.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { Button } from "../ui/button.tsx";

export const PageButtons = (props: { pages: readonly PageName[]; class: string }) => (
  <nav class={props.class}>
    {props.pages.map((name) => (
      <Button key={name} icon={PAGES[name].icon} testId={`open-${name}`} onPress={() => openPage(name)}>
        {inLanguage(PAGES[name])}
      </Button>
    ))}
  </nav>
);
