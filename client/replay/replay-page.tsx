import { Loading, Page } from "../ui/page.tsx";

export default function ReplayPage({ onBack }: { id: string | undefined; onBack: () => void }) {
  return (
    <Page title="Replay" onBack={onBack}>
      <Loading />
    </Page>
  );
}
