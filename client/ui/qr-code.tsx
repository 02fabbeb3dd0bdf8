import { useMemo } from "preact/hooks";
import { defer } from "../platform/deferred.ts";

const encoder = defer("qr", () => import("./qr-path.ts"));

/** Three dots, until the encoder has arrived. Every code is shown beside its link. */
const WAITING = { size: 21, path: "M6 10h1v1H6zM10 10h1v1h-1zM14 10h1v1h-1z" };

export function QrCode({ text }: { text: string }) {
  const code = encoder.module.value;
  const { size, path } = useMemo(() => code?.qrPath(text) ?? WAITING, [code, text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text} aria-busy={!code}>
      <path d={path} />
    </svg>
  );
}
