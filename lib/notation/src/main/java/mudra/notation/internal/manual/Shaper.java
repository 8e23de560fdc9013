package mudra.notation.internal.manual;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.notation.internal.hand.HandshapeCompiler;
import mudra.notation.sign.Fingers;
import mudra.notation.sign.HandConfiguration;
import mudra.notation.sign.Palm;
import mudra.notation.sign.Posture;
import mudra.notation.sign.Sided;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Gives the hands the shape and the orientation that a posture names, and leaves their wrists where they are. */
final class Shaper {
    private final HandshapeCompiler shapes;
    private final Consumer<String> notes;

    Shaper(HandshapeCompiler shapes, Consumer<String> notes) {
        this.shapes = shapes;
        this.notes = notes;
    }

    /** Tells whether a posture says something of a hand that is not said of both. */
    static boolean names(Posture posture, Side side) {
        return Stream.of(posture.shape(), posture.fingers(), posture.palm(), posture.location())
                .anyMatch(value -> value.split() && value.forHand(side == Side.RIGHT) != null);
    }

    /** Returns what is written for a hand, if anything. */
    static <T> @Nullable T read(Sided<T> value, Side side, boolean inCast) {
        return value.split() || inCast ? value.forHand(side == Side.RIGHT) : null;
    }

    Hand shape(Hand hand, Posture posture, ActiveHands active) {
        Side side = hand.side();
        boolean inCast = active.has(side) || hand.rests();
        boolean follows = side == Side.LEFT && !active.sides().equals(List.of(Side.LEFT));
        HandConfiguration shape = read(posture.shape(), side, inCast);
        Fingers fingers = read(posture.fingers(), side, inCast);
        Palm palm = read(posture.palm(), side, inCast);
        StatedHand before = hand.written();

        Vector3dc direction = before.fingers();
        if (fingers != null) {
            boolean parallel = active.both() && !active.mirrorsLeftRight();
            direction = Axes.of(fingers.direction())
                    .mul(follows && !posture.fingers().split() && !parallel ? -1 : 1, 1, 1);
        }
        double degrees = before.palm();
        if (palm != null) {
            // Even hands that move in parallel have palms that are mirror images.
            int mirror = follows && !posture.palm().split() ? -1 : 1;
            degrees = palm.facing() == null
                    ? mirror * palm.degrees()
                    : Axes.degrees(direction, Axes.of(palm.facing()).mul(mirror, 1, 1));
        }
        if ((fingers != null && fingers.relative()) || (palm != null && palm.relative())) {
            notes.accept("an orientation relative to the path is held as it starts, and does not turn with the path");
        }
        StatedHand written =
                new StatedHand(shape == null ? before.shape() : shape, direction, degrees, before.location());
        Hand shaped = hand.noted(written);
        if (shape != null || hand.rests()) {
            Map<String, Double> values = new LinkedHashMap<>(hand.shape());
            values.putAll(shapes.values(written.shape(), side));
            shaped = shaped.shaped(values);
        }
        return fingers != null || palm != null || hand.rests() ? shaped.turned(written.turn()) : shaped;
    }
}
