import { address, json, send } from "./http";
import type * as T from "./types";

export { ApiError } from "./http";
export type * from "./types";

const part = encodeURIComponent;

export const api = {
  registry: (paradigm?: string) => json<T.Registry>("GET", address("registry", { paradigm })),
  paradigms: () => json<T.ParadigmStatus[]>("GET", address("paradigms")),
  formats: () => json<T.OutputFormat[]>("GET", address("formats")),

  handshapes: () => json<T.Handshape[]>("GET", address("handshapes")),
  handshapePicture: (name: string) => address(`handshapes/${part(name)}/picture`),

  wardrobe: () => json<T.WardrobeEntry[]>("GET", address("wardrobe")),
  thumbnail: (id: string, body?: string) => address(`wardrobe/${part(id)}/picture`, { body }),
  outfit: (look: T.LookChoice) => json<T.Outfit>("POST", address("outfit"), { look }),
  /** Names the saved looks. `look` opens one of them, or else a ready look. */
  savedLooks: () => json<string[]>("GET", address("looks")),
  look: (name: string) => json<T.Look>("GET", address(`looks/${part(name)}`)),
  /** Like `saveSign`, refuses with 409 to replace a file unless asked to. */
  saveLook: (name: string, look: T.Look, replace = false) =>
    json<{ file: string }>("PUT", address(`looks/${part(name)}`, { replace: String(replace) }), look),

  /** Searches the saved signs, then the other lexicons. */
  lexicon: (query: string) => json<T.LexiconEntry[]>("GET", address("signs", { query })),
  sign: (entry: T.LexiconEntry) =>
    json<T.ClipAnswer>("GET", address("sign", { gloss: entry.gloss, lexicon: entry.lexicon })),
  saveSign: (gloss: string, clip: T.Clip, replace = false) =>
    json<{ file: string }>("PUT", address("sign", { gloss, replace: String(replace) }), clip),

  say: (text: string) => json<T.ClipAnswer>("POST", address("say"), { text }),
  /** Reads any file of signs or subtitles. Of a file of many signs it gives one, by default the first. */
  read: (file: File, sign?: number) => json<T.Reading>("POST", address("read", { name: file.name, sign }), file),

  /** A preview that has been dropped answers 404, and is then made again. */
  preview: (film: T.FilmRequest, signal?: AbortSignal) => json<T.Preview>("POST", address("previews"), film, signal),
  frame: async (preview: T.Preview, index: number, signal?: AbortSignal) =>
    (await send("GET", address(`previews/${preview.id}/frames/${index}`), undefined, signal)).blob(),
  still: (film: T.FilmRequest, t: number) => json<T.Still>("POST", address("still"), { ...film, t }),
  /** Measures one clip's wrists under two paradigms. */
  compare: (film: T.FilmRequest, paradigms: [string, string]) =>
    json<Record<T.Side, T.WristGap>>("POST", address("compare"), { ...film, paradigms }),

  /** Starts writing a file of any of the `formats`. */
  startJob: (
    film: T.FilmRequest,
    ending: string,
    options: { name?: string; speed?: number; background?: string } = {},
  ) => json<T.JobStatus>("POST", address("jobs"), { ...film, ...options, ending }),
  job: (id: string) => json<T.JobStatus>("GET", address(`jobs/${id}`)),
  cancelJob: (id: string) => json<T.JobStatus>("DELETE", address(`jobs/${id}`)),
  jobResult: (id: string) => address(`jobs/${id}/result`),
};
