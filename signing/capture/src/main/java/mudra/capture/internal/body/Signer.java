package mudra.capture.internal.body;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import mudra.api.base.Side;
import mudra.api.capture.Recording;
import mudra.capture.internal.signal.Series;
import org.joml.Quaterniond;

/**
 * All that a recording shows of its signer, cleaned.
 *
 * @param trunk twist, bend and lean in radians
 * @param face a series for each face and mouth dimension that the recording shows
 * @param arms left, then right
 */
public record Signer(
        UprightRecording upright, Series trunk, Head head, Map<String, Series> face, List<ArmMotion> arms) {
    /** Returns nothing if no frame shows a body or a hand. */
    public static Optional<Signer> of(Recording recording, RestPose rest, Consumer<String> notes) {
        UprightRecording upright =
                new UprightRecording(recording, rest.rig().calibration().shoulderWidth(), notes);
        Sightings sightings = new Sightings(upright, notes);
        if (!upright.hasBody() && sightings.isEmpty()) {
            return Optional.empty();
        }
        if (!upright.hasBody()) {
            notes.accept(
                    "there is no body, so only the handshape is used; it is shown beside the shoulder, palm forward");
        }
        if (upright.isFlat()) {
            notes.accept(
                    "the landmarks have no depth: it is estimated from bone lengths, and palms may face the wrong way");
        }
        Head head = new Head(upright);
        Map<String, Series> face = FaceValues.values(upright, head);
        if (upright.hasBody() && face.isEmpty()) {
            notes.accept("no face is seen, so brows, eyes and mouth stay at rest");
        }
        List<ArmMotion> arms = Side.BOTH.stream()
                .map(side -> new ArmMotion(upright, side, sightings, rest, notes))
                .toList();
        return Optional.of(new Signer(upright, Trunk.turns(upright), head, face, arms));
    }

    public ArmMotion arm(Side side) {
        return arms.get(side.ordinal());
    }

    public Quaterniond trunkTurn(int frame) {
        return new Quaterniond().rotationYXZ(trunk.get(frame, 0), trunk.get(frame, 1), trunk.get(frame, 2));
    }

    public double time(int frame) {
        return frame / upright.fps();
    }
}
