import type { JSX } from "preact";
import { api, type FilmRequest } from "../api";
import { useAnswer } from "../shared/answer";

const WRISTS = [
  ["r", "Right"],
  ["l", "Left"],
] as const;

interface Props {
  film: FilmRequest;
  paradigms: [string, string];
  /** Changes when a plugin is swapped. */
  revision: string;
}

const centimetres = (metres: number): string => `${(100 * metres).toFixed(1)} cm`;

/** How far apart two paradigms put the same body's wrists. */
export function WristGaps({ film, paradigms, revision }: Props): JSX.Element {
  const gaps = useAnswer(() => api.compare(film, paradigms), [film.clip, film.look, paradigms, revision]);
  if (gaps.error) {
    return <span class="error">No wrist gap: {gaps.error}</span>;
  }
  return (
    <table class="gaps" aria-busy={gaps.busy}>
      <caption>Wrist gap</caption>
      <thead>
        <tr>
          {["Wrist", "Mean", "Widest", "At"].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {WRISTS.map(([side, title]) => {
          const gap = gaps.busy ? undefined : gaps.value?.[side];
          return (
            <tr key={side}>
              <th scope="row">{title}</th>
              <td>{gap ? centimetres(gap.mean) : "…"}</td>
              <td>{gap ? centimetres(gap.worst) : "…"}</td>
              <td>{gap ? `${gap.worstAt.toFixed(2)} s` : "…"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
