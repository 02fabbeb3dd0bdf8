import type { ComponentChildren } from "preact";
import type { PageName } from "../../../shared/protocol/pages.ts";
import { enterFullScreen } from "../../platform/device.ts";
import { pageTitle } from "../../platform/language/page-titles.ts";
import { openPage } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { PAGES } from "../pages.ts";

function open(name: PageName): void {
  if (PAGES[name].isPlayedIn3d) void enterFullScreen();
  openPage(name);
}

export const PageButtons = (props: {
  pages: readonly PageName[];
  class: string;
  children?: ComponentChildren;
}) => (
  <nav class={props.class}>
    {props.pages.map((name) => (
      <Button key={name} icon={PAGES[name].icon} testId={`open-${name}`} onPress={() => open(name)}>
        {pageTitle(name)}
      </Button>
    ))}
    {props.children}
  </nav>
);
