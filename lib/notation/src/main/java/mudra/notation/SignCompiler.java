package mudra.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.clip.ReadContext;
import mudra.motion.Rest;
import mudra.notation.internal.manual.ManualCompiler;
import mudra.notation.internal.nonmanual.NonManualCompiler;
import mudra.notation.sign.SignDescription;

/** Works a described sign out on the reference body, and writes it with anchors and contacts that hold on any body. */
public final class SignCompiler {
    /** The span of a sign that has no manual part, in seconds. */
    private static final double FACE_START = 0.3;

    private static final double FACE_END = 1.0;

    private SignCompiler() {}

    /**
     * Returns the sign's clip, or nothing if the sign moves nothing.
     *
     * @param file the name that the clip takes
     * @param place where the sign is written, for its keys and notes
     * @param notes hears of what cannot be played as it is described
     */
    public static Optional<Clip> compile(
            SignDescription sign, String file, String place, ReadContext context, Notes notes) {
        ManualCompiler.Result hands = ManualCompiler.compile(sign, context, text -> notes.add(place, text));
        boolean handless = sign.manual().isEmpty();
        Mark mark = new Mark(sign.gloss(), handless ? FACE_START : hands.start(), handless ? FACE_END : hands.end());
        List<Key> keys = new ArrayList<>(hands.keys());
        keys.addAll(NonManualCompiler.compile(sign, mark.start(), mark.end(), place, context));
        if (keys.isEmpty()) {
            return Optional.empty();
        }
        if (handless) {
            notes.add(place, "the sign has no manual part, so the hands stay at rest");
        }
        keys.add(Rest.key(context.handshapes()));
        keys.replaceAll(key -> key.copyAt(key.time()).place(place).build());
        return Optional.of(new Clip(file, context.paradigm().id(), keys, List.of(mark)));
    }
}
