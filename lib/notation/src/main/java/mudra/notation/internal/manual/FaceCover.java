package mudra.notation.internal.manual;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** How much of the face a hand hides. The estimate is wide, so that it leads a search away from the face. */
final class FaceCover {
    /** A part of the hand starts to count this far from a feature, and hides it at the second distance, in metres. */
    private static final double CLEAR = 0.12;

    private static final double HIDDEN = 0.02;

    private FaceCover() {}

    /** Returns about the share of the eyes and the mouth that the hand hides in the default view. */
    static double of(Body body, Hand hand) {
        List<Vector3d> parts = Stream.of("palm", "index_mid", "middle_tip", "pinky_mid")
                .map(part -> Sight.drawn(body.point(hand.side().id(part), hand)))
                .toList();
        return Stream.of("eye_l", "eye_r", "mouth")
                .map(body::point)
                .mapToDouble(feature -> parts.stream()
                        .mapToDouble(part -> Math.hypot(part.x - feature.x, part.y - feature.y))
                        .min()
                        .orElseThrow())
                .map(distance -> Math.max(0, (CLEAR - distance) / (CLEAR - HIDDEN)))
                .average()
                .orElseThrow();
    }
}
