import type { Stay } from "../room/stay.ts";
import { Connecting } from "../room/waiting.tsx";

export const DuelScreen = ({ stay }: { stay: Stay }) => stay.type.value && <Connecting />;
