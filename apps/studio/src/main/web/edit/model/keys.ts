// Reading, making, moving and deleting a part's key at the playhead.
import type { Registry, Side, Stop, Tracks, Values, Vector } from "../../api";
import { clamped, rounded } from "./numbers";
import { armSide, axesOf, dimensionsOf, isPalm, restOf } from "./tracks";

/** What an edit starts from. */
export interface Moment {
  tracks: Tracks;
  registry: Registry;
  t: number;
  /** The values at `t` of a part that is on its way to a key, once the server has given them. */
  sampled: (part: string) => Values | undefined;
  /** Where the picture at `t` shows a wrist, once it has arrived. */
  wrist: (side: Side) => Vector | undefined;
}

export type Change = (moment: Moment) => Tracks;

/** How near two keys of a part may be moved, in seconds. */
const NEAREST = 0.01;

export function keyAt({ tracks, t }: Moment, part: string): Stop | undefined {
  return tracks[part]?.find((stop) => stop.t === t);
}

/** The arm where the picture shows it, with no anchor or contact. */
export function freed({ registry, wrist }: Moment, side: Side, stop: Stop): Stop {
  const at = wrist(side);
  const place = at
    ? axesOf(registry, `arm_${side}`).map((id, axis) => [id, rounded(clamped(at[axis] ?? 0, [-1, 1]))])
    : [];
  return { t: stop.t, ease: stop.ease, still: stop.still, values: { ...stop.values, ...Object.fromEntries(place) } };
}

/** The part's key at the playhead, or else a new one that leaves the pose as it is. */
export function poseOf(moment: Moment, part: string): Stop {
  const { tracks, registry, t } = moment;
  const from = tracks[part]?.findLast((stop) => stop.t <= t) ?? restOf(registry, part);
  const to = tracks[part]?.find((stop) => stop.t > t);
  if (from.t === t) {
    return from;
  }
  const held: Stop = { ...from, t, ease: to?.ease ?? "smooth", still: false };
  if (!to || to.ease === "step" || part === "gaze") {
    return held;
  }
  const passing = { ...held, values: moment.sampled(part) ?? from.values };
  const side = armSide(part);
  const isTiedAlike = JSON.stringify([from.anchor, from.contact]) === JSON.stringify([to.anchor, to.contact]);
  return side && !isTiedAlike ? freed(moment, side, passing) : passing;
}

export function withKey(tracks: Tracks, part: string, stop: Stop): Tracks {
  const others = (tracks[part] ?? []).filter((each) => each.t !== stop.t);
  return { ...tracks, [part]: [...others, stop].sort((a, b) => a.t - b.t) };
}

export function editKey(part: string, fields: Partial<Stop>): Change {
  return (moment) => withKey(moment.tracks, part, { ...poseOf(moment, part), ...fields });
}

export function inTurn(changes: Change[]): Change {
  return (moment) => changes.reduce((tracks, change) => change({ ...moment, tracks }), moment.tracks);
}

/** A palm's three values may not be longer than 1 together, so those that were not set give way. */
function fitted(palm: Values, set: Values): Values {
  const others = Object.entries(palm).filter(([id]) => !(id in set));
  const room = Math.sqrt(Math.max(0, 1 - Math.hypot(...Object.values(set)) ** 2));
  const length = Math.hypot(...others.map(([, value]) => value));
  const scale = length > room ? room / length : 1;
  return { ...palm, ...Object.fromEntries(others.map(([id, value]) => [id, rounded(value * scale)])) };
}

export function setValues(part: string, set: Values): Change {
  return (moment) => {
    const values = { ...poseOf(moment, part).values, ...set };
    return editKey(part, { values: isPalm(part) ? fitted(values, set) : values })(moment);
  };
}

/** `shape` names dimensions without their side's ending. */
export function setHandshape(side: Side, shape: Values): Change {
  return (moment) => {
    const part = `fingers_${side}`;
    const named = dimensionsOf(moment.registry, part).map(({ id, default: rest }) => [
      id,
      shape[id.slice(0, -2)] ?? rest,
    ]);
    return setValues(part, Object.fromEntries(named))(moment);
  };
}

export function deleteKey(part: string): Change {
  return ({ tracks: { [part]: stops = [], ...others }, t }) => {
    const kept = stops.filter((stop) => stop.t !== t);
    return kept.length > 0 ? { ...others, [part]: kept } : others;
  };
}

/** The time nearest to the wanted one that keeps a key between its neighbours. */
export function roomFor(stops: Stop[], index: number, wanted: number): number {
  const earliest = (stops[index - 1]?.t ?? -NEAREST) + NEAREST;
  const latest = (stops[index + 1]?.t ?? Number.POSITIVE_INFINITY) - NEAREST;
  return earliest > latest ? (stops[index]?.t ?? wanted) : rounded(clamped(wanted, [earliest, latest]));
}

export function moveKey(part: string, from: number, t: number): Change {
  return ({ tracks }) => ({
    ...tracks,
    [part]: (tracks[part] ?? []).map((stop) => (stop.t === from ? { ...stop, t } : stop)),
  });
}
