// What the HTTP API takes and gives. Times are in seconds; left and right are the avatar's.

export type Side = "l" | "r";
export type Framing = "signing" | "full" | "face" | "hands";
export type Ease = "smooth" | "linear" | "step";
export type Vector = [number, number, number];

export interface Contact {
  mover: string;
  target: string;
  offset?: Vector;
}

/** A key of `mudra-clip/1`. Requests may use the short forms; answers never do. */
export interface Key {
  t: number;
  ease?: Ease;
  values?: Record<string, number>;
  anchor?: Partial<Record<Side, string | { point: string; weight: number } | null>>;
  contact?: Contact[];
  viseme?: Record<string, number>;
  affect?: Record<string, number>;
  eye_lookat?: string;
  hand?: Partial<Record<Side | "both", string>>;
  palm?: Partial<Record<Side | "both", { fingers: string; facing: string }>>;
}

export interface Mark {
  label: string;
  start: number;
  end: number;
}

export interface Clip {
  format: "mudra-clip/1";
  paradigm?: string;
  keys: Key[];
  marks?: Mark[];
}

export interface Look {
  format: "mudra-look/1";
  comment?: string;
  body?: string;
  colors?: Record<string, [string, string]>;
  face?: Record<string, { offset?: [number, number]; scale?: number }>;
  hands?: { scale: number };
  wear?: string[];
}

/** A ready look's or a body's id, or a look in full. */
export type LookChoice = string | Look;

export interface Note {
  place: string;
  text: string;
  t?: number;
}

export interface Dimension {
  id: string;
  group: string;
  side: Side | "none";
  /** The part that a key with this dimension is a key of, such as `arm_r` or `face`. */
  part: string;
  definition: string;
  low: string;
  high: string;
  range: [number, number];
  default: number;
}

export interface Registry {
  paradigm: string;
  dimensions: Dimension[];
  visemes: string[];
  gazes: string[];
  emotions: string[];
}

export interface ParadigmStatus {
  id: string;
  ready: boolean;
  description: string;
  bundles: string[];
  waitingFor: string[];
}

/** A body's `slot` is `body`, and a ready look's is `look`. */
export interface WardrobeEntry {
  id: string;
  slot: string;
  slots: string[];
  description: string;
}

/** What a look comes to once its body's defaults are filled in. */
export interface Outfit {
  wear: string[];
  colors: Record<string, [string, string]>;
  notes: Note[];
}

export interface Handshape {
  name: string;
  /** By dimension, without the side's ending. */
  values: Record<string, number>;
}

export interface LexiconEntry {
  gloss: string;
  lexicon: string;
}

export interface ClipAnswer {
  clip: Clip;
  notes: Note[];
}

export interface Reading extends ClipAnswer {
  /** The glosses of all signs in the file. */
  signs: string[];
  /** Which of them the clip is. */
  sign: number;
}

/** A clip on a puppet. `paradigm` overrides the clip's own. */
export interface FilmRequest {
  clip: Clip;
  look?: LookChoice;
  paradigm?: string;
  framing?: Framing;
  leftHanded?: boolean;
  /** The side of the square picture, in pixels (720). */
  size?: number;
}

export interface Preview {
  id: string;
  fps: number;
  frames: number;
  duration: number;
  marks: Mark[];
  notes: Note[];
}

/** One frame, seen by a camera that depends on the look and framing alone, so that it holds still during an edit. */
export interface Still {
  /** A `data:` URL. */
  picture: string;
  /** Each point of the rig: column and row in pixels, and metres towards the viewer. */
  points: Record<string, Vector>;
  values: Record<string, number>;
  pixelsPerMetre: number;
  /** How many metres a wrist moves for 1 of `a_hand_x`, `a_hand_y` and `a_hand_z`. */
  reach: Vector;
  /** Each wrist's place as values of those three with no anchor or contact. */
  wrists: Record<Side, Vector>;
  notes: Note[];
}

export interface WristGap {
  /** In metres. */
  mean: number;
  worst: number;
  worstAt: number;
}

export interface OutputFormat {
  ending: string;
  kind: "film" | "clip";
}

export interface JobStatus {
  id: string;
  state: "queued" | "running" | "done" | "failed" | "cancelled";
  /** From 0 to 1. */
  progress: number;
  notes: Note[];
  error?: string;
}

/** `application/problem+json` */
export interface Problem {
  title: string;
  status: number;
  detail: string;
}
