package mudra.notation.internal.manual;

import static mudra.kinematics.Scalars.over;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Turns a hand a little from its notation, as people do: to spare the wrist, and so that a viewer sees the shape. A notation
 * has directions in steps of 45 degrees, many of which lie exactly along the line of sight. Angles are in radians.
 */
final class HandEasing {
    /** Neither the fingers nor the palm turn much further than this, which is under half a step. */
    private static final double FURTHEST = Math.toRadians(19);

    /** A hand along the line of sight turns further to mend a plain fault. A pointing one only rolls, as its aim is its meaning. */
    private static final double FURTHEST_TO_MEND = Math.toRadians(30);

    private static final double PLAIN_FAULT = 0.35;

    /** The search tries turns about each axis, with steps that halve from the first size to the second. */
    private static final double FIRST_STEP = Math.toRadians(6);

    private static final double LAST_STEP = Math.toRadians(0.3);

    private final int outward;
    private final Quaterniondc written;
    private final Vector3dc writtenFingers;
    private final Vector3dc writtenPalm;
    private final List<HandFaults> places;
    private final double room;
    private final double aims;
    private final double indicates;
    private final double fingersMayTurn;
    private final double palmMayTurn;

    /**
     * @param places where the hand is held so
     * @param room how far the fingers may turn inward before they near the other hand, as a share of the hand's length
     */
    HandEasing(Hand hand, List<HandFaults> places, double room) {
        this.places = places;
        this.room = room;
        written = hand.turn();
        writtenFingers = written.transform(Axes.UP, new Vector3d());
        writtenPalm = written.transform(Axes.OUT, new Vector3d());
        outward = hand.side().sign();
        aims = places.get(0).aims();
        indicates = places.get(0).indicates();
        // The arm itself turns a hand that no wrist could hold, and the two turns must not add up.
        double overbent =
                places.stream().mapToDouble(HandFaults::overbent).max().orElseThrow();
        double forward = Scalars.smoothstep(0.1, 0.6, Math.abs(writtenFingers.z()));
        double need = forward * Scalars.smoothstep(0, PLAIN_FAULT, faults(written)) * (1 - overbent);
        palmMayTurn = Scalars.lerp(FURTHEST, FURTHEST_TO_MEND, need);
        fingersMayTurn = Scalars.lerp(palmMayTurn, FURTHEST, aims);
    }

    /** Returns the easiest turn of those near the notation's. Of equals it takes the same for a mirrored hand. */
    Quaterniond best() {
        return Stream.of(
                        new Quaterniond(written).rotateY(outward * FURTHEST),
                        new Quaterniond(written).rotateY(-outward * FURTHEST),
                        new Quaterniond(written).rotateLocalY(-outward * FURTHEST),
                        new Quaterniond(written).rotateLocalX(FURTHEST),
                        new Quaterniond(written).rotateLocalX(-FURTHEST),
                        new Quaterniond(written).rotateY(-outward * FURTHEST).rotateLocalY(-outward * FURTHEST),
                        new Quaterniond(written).rotateY(outward * FURTHEST).rotateLocalY(-outward * FURTHEST))
                .map(this::from)
                .min(Comparator.comparingDouble(turn -> Math.rint(cost(turn) * 1000)))
                .orElseThrow();
    }

    /** Returns the nearest easy turn. An edge-on hand can go either way, and goes that of {@code start}. */
    private Quaterniond from(Quaterniondc start) {
        Quaterniond best = new Quaterniond(start);
        double least = cost(best);
        double step = FIRST_STEP;
        while (step > LAST_STEP) {
            Quaterniond from = new Quaterniond(best);
            double before = least;
            for (int way = 0; way < 6; way++) {
                Vector3d axis = new Vector3d().setComponent(way / 2, way % 2 == 0 ? 1 : -1);
                Quaterniond tried = from.rotateAxis(step, axis, new Quaterniond());
                double cost = cost(tried);
                if (cost < least - 1e-9) {
                    least = cost;
                    best = tried;
                }
            }
            step /= least < before ? 1 : 2;
        }
        return best.normalize();
    }

    private double cost(Quaterniondc turn) {
        Vector3d fingers = turn.transform(Axes.UP, new Vector3d());
        double turned = 2 * Math.acos(Math.min(1, Math.abs(turn.dot(written))));
        Vector3d palm = turn.transform(Axes.OUT, new Vector3d());
        double palmTurned = palm.angle(writtenPalm);
        // A forearm is least twisted with its palm towards the midline.
        double twisted = outward * (palm.x - writtenPalm.x());
        double faithless = over(fingers.angle(writtenFingers), fingersMayTurn) + over(palmTurned, palmMayTurn);
        // Fingers turn inward with the forearm, and seldom the other way.
        double splayed = outward * (fingers.x - writtenFingers.x());
        // The view draws a forward hand sloping down. Tipped further, it would hang, or seem to point at the floor.
        // A finger that points ahead is not raised either, since the view tips it up.
        double dropped = Math.max(0, writtenFingers.z()) * (writtenFingers.y() - fingers.y);
        return turned * turned
                + 0.4 * palmTurned * palmTurned
                + 0.15 * twisted
                + 3 * over(splayed, 0)
                + 60 * indicates * splayed * splayed
                + 4 * over(-splayed, room)
                + 25 * over(dropped, 0)
                + 45 * aims * over(-dropped, 0)
                + 150 * faithless
                + faults(turn);
    }

    private double faults(Quaterniondc turn) {
        double sum = 0;
        for (HandFaults place : places) {
            sum += place.of(turn);
        }
        return sum / places.size();
    }
}
