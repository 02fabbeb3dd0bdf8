import escapeHtml from "escape-html";
import type { Card } from "./card.ts";
import { PREVIEW_TEXTS, type Language } from "./texts.ts";

/** The size that chats expect. */
export const PICTURE_SIZE = { width: 1200, height: 630 };

/** Open Graph's, for a page's head. */
export function previewTags({ title, detail }: Card, language: Language, pictureUrl: string): string {
  const properties = {
    ...{
      title,
      description: detail,
      type: "website",
      site_name: "downWorld",
      locale: PREVIEW_TEXTS[language].locale,
    },
    ...{ image: pictureUrl, "image:width": PICTURE_SIZE.width, "image:height": PICTURE_SIZE.height },
  };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(String(content))}" />`,
  );
  return `${tags.join("")}<meta name="twitter:card" content="summary_large_image" />`;
}
