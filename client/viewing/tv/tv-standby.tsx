interface Props {
  title: string;
  detail?: string;
  testId?: string;
}

/** While there is no match to show. */
export const TvStandby = ({ title, detail, testId = "screen-standby" }: Props) => (
  <section class="standby" role="status" data-testid={testId}>
    <h1 class="logo">
      down<b>World</b>
    </h1>
    <h2>{title}</h2>
    {detail && <p>{detail}</p>}
    <div class="spinner" />
  </section>
);
