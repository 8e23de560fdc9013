package mudra.studio.internal.catalog;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import mudra.api.base.Notes;
import mudra.api.clip.Anchor;
import mudra.api.clip.Clip;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Paradigm;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Problems;
import mudra.motion.PartLayout;
import mudra.motion.Stop;
import mudra.motion.Timeline;
import mudra.motion.Track;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Reply;

/**
 * Tells an editor what a clip's keys mean, part by part. Ids that the paradigm lacks are not refused, since the editor is
 * where they are mended.
 */
record TrackRequests(RequestJobs jobs) {
    Reply tracks(Call call) {
        JsonValue request = call.json().allowOnly("clip", "paradigm");
        return jobs.answer((job, notes) -> Reply.json(json -> {
            Clip clip = jobs.exchange().clip(job, request);
            Paradigm paradigm = job.paradigm(clip.paradigm());
            json.writeStartObject();
            for (Track track : keyedTracks(clip, paradigm)) {
                writeTrack(json, nameOf(track.part()), wholeKeys(track, clip));
            }
            writeTrack(json, "unknown", unknownValues(clip, paradigm));
            json.writeEndObject();
        }));
    }

    Reply sample(Call call) {
        JsonValue request = call.json().allowOnly("clip", "paradigm", "t");
        double time = request.get("t").number();
        return jobs.answer((job, notes) -> Reply.json(json -> {
            Clip clip = jobs.exchange().clip(job, request);
            json.writeStartObject();
            for (Track track : keyedTracks(clip, job.paradigm(clip.paradigm()))) {
                // Without anchors and contacts, an elbow is interpolated even where the hand changes its origin.
                Stop stop =
                        track.map(each -> each.withOrigin(Anchor.NONE, null)).at(Math.max(0, time));
                json.writeObjectFieldStart(nameOf(track.part()));
                for (Map.Entry<String, Double> value :
                        numbersOf(keyOf(track, stop)).entrySet()) {
                    Json.writeNumber(json, value.getKey(), value.getValue());
                }
                json.writeEndObject();
            }
            json.writeEndObject();
        }));
    }

    private static List<Track> keyedTracks(Clip clip, Paradigm paradigm) {
        return new Timeline(clip, paradigm, Notes.IGNORED, new Problems())
                .tracks().all().stream().filter(Track::isKeyed).toList();
    }

    private static String nameOf(PartLayout part) {
        return switch (part.kind()) {
            case VISEME -> "viseme";
            case AFFECT -> "affect";
            case GAZE -> "gaze";
            default -> part.dimensions().get(0).part().id();
        };
    }

    /** Weights stay as the clip gives them: the track has scaled them, and has dropped those that it does not know. */
    private static List<Key> wholeKeys(Track track, Clip clip) {
        Map<Double, Map<String, Double>> weights = new TreeMap<>();
        for (Key key : clip.keys()) {
            switch (track.part().kind()) {
                case VISEME ->
                    key.viseme()
                            .ifPresent(
                                    given -> weights.put(track.upTo(key.time()).time(), given));
                case AFFECT ->
                    key.affect()
                            .ifPresent(
                                    given -> weights.put(track.upTo(key.time()).time(), given));
                default -> {}
            }
        }
        // A stop with no place comes from no key: it is the rest pose at the start.
        return track.stops().stream()
                .filter(stop -> !stop.place().isEmpty())
                .map(stop -> Optional.ofNullable(weights.get(stop.time()))
                        .map(given -> timingOf(stop).values(given).build())
                        .orElseGet(() -> keyOf(track, stop)))
                .toList();
    }

    private static Key.Builder timingOf(Stop stop) {
        return Key.at(stop.time()).ease(stop.ease()).still(stop.still());
    }

    /** Returns a key that names every dimension of the part. */
    private static Key keyOf(Track track, Stop stop) {
        Key.Builder key = track.write(stop, timingOf(stop));
        for (int i = 0; i < track.part().dimensions().size(); i++) {
            key.value(track.part().ids().get(i), stop.values()[i]);
        }
        return key.build();
    }

    private static Map<String, Double> numbersOf(Key key) {
        return key.viseme().or(key::affect).orElse(key.values());
    }

    private static List<Key> unknownValues(Clip clip, Paradigm paradigm) {
        return clip.keys().stream()
                .map(key -> {
                    Map<String, Double> values = new LinkedHashMap<>(key.values());
                    values.keySet().removeIf(id -> paradigm.find(id) >= 0);
                    return key.emptyAt(key.time()).values(values).build();
                })
                .filter(key -> !key.values().isEmpty())
                .toList();
    }

    /** Numbers are not rounded, so that an editor finds its own times again and changes no key by opening it. */
    private static void writeTrack(JsonGenerator json, String part, List<Key> keys) throws IOException {
        if (keys.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart(part);
        for (Key key : keys) {
            json.writeStartObject();
            json.writeNumberField("t", key.time());
            json.writeStringField("ease", key.ease().orElse(Ease.SMOOTH).id());
            json.writeBooleanField("still", key.still());
            json.writeObjectFieldStart("values");
            for (Map.Entry<String, Double> value : numbersOf(key).entrySet()) {
                json.writeNumberField(value.getKey(), value.getValue());
            }
            json.writeEndObject();
            if (key.gaze().isPresent()) {
                json.writeStringField("gaze", key.gaze().get().id());
            }
            writeOrigin(json, key);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeOrigin(JsonGenerator json, Key key) throws IOException {
        for (Anchor anchor : key.anchors().values()) {
            if (anchor.weight() == 1) {
                json.writeStringField("anchor", anchor.point());
            } else {
                json.writeObjectFieldStart("anchor");
                json.writeStringField("point", anchor.point());
                json.writeNumberField("weight", anchor.weight());
                json.writeEndObject();
            }
        }
        for (Contact contact : key.contacts()) {
            json.writeObjectFieldStart("contact");
            json.writeStringField("mover", contact.mover());
            json.writeStringField("target", contact.target());
            if (contact.offsetX() != 0 || contact.offsetY() != 0 || contact.offsetZ() != 0) {
                Json.writeNumbers(json, "offset", contact.offsetX(), contact.offsetY(), contact.offsetZ());
            }
            json.writeEndObject();
        }
    }
}
