import "./problem-list.css";

export const linesOf = (problems: string): string[] => problems.split("\n").filter(Boolean);

/** The server's own words on a boss's file, which quote it: they must stay text. */
export const ProblemList = ({ problems }: { problems: string }) => (
  <ul class="file-problems" lang="en" data-testid="file-problems">
    {linesOf(problems).map((line, index) => (
      <li key={index}>{line}</li>
    ))}
  </ul>
);
