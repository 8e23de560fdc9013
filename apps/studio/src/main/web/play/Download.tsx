import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, type FilmRequest } from "../api";
import { Alert } from "../shared/Alert";
import { useAnswer } from "../shared/answer";
import { options, titled } from "../shared/choices";
import { useJob } from "./job";

/** A plugin's format is listed by its ending alone. */
const TITLES: Record<string, string> = {
  gif: "Animated GIF",
  apng: "Animated PNG",
  png: "Contact sheet",
  "atlas.json": "Sprite sheet",
  mp4: "Video",
  webm: "Web video",
  mov: "Video for editing",
  json: "Mudra clip",
  csv: "Table of keys",
  vtt: "Web captions",
  srt: "Subtitles",
  pose: "Landmarks",
  glb: "3D animation",
  vrma: "VRM animation",
  bvh: "Motion capture",
};
const KINDS = [
  { kind: "film", title: "Pictures and video" },
  { kind: "clip", title: "Motion and captions" },
];
const STATES = { queued: "Waiting its turn…", running: "", done: "Downloaded.", failed: "", cancelled: "Cancelled." };

const bare = (ending: string): string => ending.replace(/^\./, "");

const titleOf = (ending: string): string => `${TITLES[bare(ending)] ?? "File"} (.${bare(ending)})`;

export function Download({ film, name }: { film: FilmRequest; name: string }): JSX.Element {
  const formats = useAnswer(api.formats, null);
  const [ending, setEnding] = useState<string>();
  const [size, setSize] = useState(720);
  const [speed, setSpeed] = useState(1);
  const [isClear, setClear] = useState(false);
  const job = useJob();
  const all = formats.value ?? [];
  const format = all.find((it) => (ending ? it.ending === ending : bare(it.ending) === "gif")) ?? all[0];
  const endingsOf = (kind: string): string[] => all.filter((it) => it.kind === kind).map((it) => it.ending);
  const isFilm = format?.kind === "film";
  const error = job.error ?? formats.error;

  function start(): void {
    if (format) {
      const settings = isFilm ? { name, speed, background: isClear ? "none" : undefined } : { name };
      job.start(() => api.startJob({ ...film, size }, format.ending, settings));
    }
  }

  return (
    <section class="card stack">
      <h2>Download</h2>
      <select aria-label="Format" value={format?.ending} onChange={(event) => setEnding(event.currentTarget.value)}>
        {KINDS.map(({ kind, title }) => (
          <optgroup key={kind} label={title}>
            {options(titled(endingsOf(kind), titleOf))}
          </optgroup>
        ))}
      </select>
      {isFilm && (
        <div class="row">
          <select aria-label="Size" value={size} onChange={(event) => setSize(Number(event.currentTarget.value))}>
            {options(titled([360, 720, 1080], (side) => `${side} pixels`))}
          </select>
          <select aria-label="Pace" value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
            <option value={1}>Normal speed</option>
            <option value={0.75}>75% speed</option>
            <option value={0.5}>50% speed</option>
          </select>
          <label class="row">
            <input type="checkbox" checked={isClear} onChange={(event) => setClear(event.currentTarget.checked)} />
            No background
          </label>
        </div>
      )}
      <div class="row">
        <button
          type="button"
          class={job.running ? "" : "primary"}
          disabled={!format}
          onClick={job.running ? job.cancel : start}
        >
          {job.running ? "Cancel" : "Download"}
        </button>
        {job.running && <progress class="wide" aria-label="Progress" value={job.status?.progress ?? 0} />}
        <span class="quiet" role="status">
          {job.status && STATES[job.status.state]}
        </span>
      </div>
      <Alert text={error} />
      {job.status?.state === "done" && job.status.notes.length > 0 && (
        <details class="hint">
          <summary>Notes on this file</summary>
          {job.status.notes.map((note) => (
            <p key={`${note.t} ${note.place} ${note.text}`}>{note.text}</p>
          ))}
        </details>
      )}
    </section>
  );
}
