import type { PageName } from "../../shared/protocol/pages.ts";
import { fillScreen } from "../app/device.ts";
import { openPage } from "../app/navigation.ts";
import { PAGES } from "../app/pages.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { Button } from "../ui/button.tsx";

function open(name: PageName): void {
  if (PAGES[name].isPlayedIn3d) void fillScreen();
  openPage(name);
}

export const PageButtons = (props: { pages: readonly PageName[]; class: string }) => (
  <nav class={props.class}>
    {props.pages.map((name) => (
      <Button key={name} icon={PAGES[name].icon} testId={`open-${name}`} onPress={() => open(name)}>
        {inLanguage(PAGES[name])}
      </Button>
    ))}
  </nav>
);
