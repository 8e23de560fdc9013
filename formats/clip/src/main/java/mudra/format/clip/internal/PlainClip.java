package mudra.format.clip.internal;

import java.util.List;
import java.util.Map;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.clip.ReadContext;
import mudra.api.paradigm.Decoder;
import mudra.motion.Timeline;
import mudra.motion.Track;
import mudra.motion.Tracks;

/**
 * A clip, made ready to be asked what holds at any time.
 *
 * @param decoder plays it without affect, so that the arms are where the keys put them
 */
record PlainClip(Clip clip, Decoder decoder, Tracks tracks) {
    static PlainClip of(Clip clip, ReadContext context) {
        List<Key> keys = clip.keys().stream()
                .map(key -> key.copyAt(key.time()).affect(Map.of()).build())
                .toList();
        Decoder decoder = context.decoder(new Clip(clip.name(), clip.paradigm(), keys, List.of()));
        return new PlainClip(clip, decoder, tracks(clip, decoder));
    }

    /** Returns a clip's tracks. Making its decoder has already reported its problems and notes. */
    static Tracks tracks(Clip clip, Decoder decoder) {
        return Timeline.of(clip, decoder.paradigm(), note -> {}).tracks();
    }

    /** Returns how many keys lie at or before a time. */
    int countUpTo(double time) {
        List<Key> keys = clip.keys();
        int low = 0;
        int high = keys.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keys.get(middle).time() > time + Track.SAME_TIME) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
