// What the server has said of a draft's keys. It is kept, so that an edit seldom has to wait.
import { api, type Clip, type Key, type Registry, type Stop, type Tracks, type Values } from "../api";

const tracksByKeys = new WeakMap<Key[], { registry: Registry; tracks: Tracks }>();

/** A part's sample holds for as long as its keys do, whatever happens to the other parts. */
const samples = new WeakMap<Stop[], { t: number; values?: Values }>();

export function knownTracks({ keys }: Clip, registry: Registry): Tracks | undefined {
  const known = tracksByKeys.get(keys);
  return known?.registry === registry ? known.tracks : undefined;
}

export function rememberTracks({ keys }: Clip, registry: Registry, tracks: Tracks): void {
  tracksByKeys.set(keys, { registry, tracks });
}

export async function tracksOf(clip: Clip, registry: Registry): Promise<Tracks> {
  const answer = knownTracks(clip, registry) ?? (await api.tracks(clip, registry.paradigm));
  // Of two answers the first is kept, since samples may already belong to it.
  const tracks = knownTracks(clip, registry) ?? answer;
  rememberTracks(clip, registry, tracks);
  return tracks;
}

/** A part's values at the time that was last asked for. */
export const lastSample = (stops: Stop[] = []): { t: number; values?: Values } | undefined => samples.get(stops);

/** The values at a time, of at least the parts that are then on their way to a key. */
export async function sampleOf(clip: Clip, registry: Registry, t: number): Promise<Record<string, Values | undefined>> {
  const moving = Object.entries(await tracksOf(clip, registry)).filter(
    ([, stops]) => stops.some((stop) => stop.t > t) && !stops.some((stop) => stop.t === t),
  );
  if (moving.every(([, stops]) => samples.get(stops)?.t === t)) {
    return Object.fromEntries(moving.map(([part, stops]) => [part, samples.get(stops)?.values]));
  }
  const sample = await api.sample(clip, registry.paradigm, t);
  for (const [part, stops] of moving) {
    samples.set(stops, { t, values: sample[part] });
  }
  return sample;
}
