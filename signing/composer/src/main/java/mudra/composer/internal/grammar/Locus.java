package mudra.composer.internal.grammar;

import java.util.Optional;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.paradigm.Gaze;
import org.joml.Vector3d;

/** A person, or a place in the signing space that stands for one. The signer is right-handed until the clip is mirrored. */
public enum Locus {
    SIGNER("1", 180, 0, Gaze.DOWN, 0.03, 0, 0.13),
    VIEWER("2", 0, 3, Gaze.FRONT, 0.07, 0.08, 0.36),
    A("a", -55, 10, Gaze.RIGHT, 0.33, 0.03, 0.24),
    B("b", 52, 10, Gaze.LEFT, -0.15, 0.03, 0.23),
    C("c", -28, 48, Gaze.UP, 0.24, 0.24, 0.26);

    /** How far past the midline a hand reaches with ease, in metres. */
    private static final double ACROSS = 0.15;

    private final String id;
    private final double heading;
    private final double elevation;
    private final Gaze gaze;
    private final double right;
    private final double up;
    private final double forward;

    /** The angles are degrees, and the rest are metres from the sternum of the reference rig. */
    Locus(String id, double heading, double elevation, Gaze gaze, double right, double up, double forward) {
        this.id = id;
        this.heading = Math.toRadians(heading);
        this.elevation = Math.toRadians(elevation);
        this.gaze = gaze;
        this.right = right;
        this.up = up;
        this.forward = forward;
    }

    /** Finds the one that a text writes as 1, 2, a, b or c. */
    public static Optional<Locus> of(String id) {
        return Stream.of(values())
                .filter(locus -> locus.id.equalsIgnoreCase(id))
                .findFirst();
    }

    /** Tells whether it stands for someone who is not in the conversation. */
    public boolean isThird() {
        return this != SIGNER && this != VIEWER;
    }

    /** Returns its turn from straight ahead towards the signer's left, in radians. */
    public double heading() {
        return heading;
    }

    /** Returns how far above level a finger points at it, in radians. */
    public double elevation() {
        return elevation;
    }

    public Gaze gaze() {
        return gaze;
    }

    /** Returns where the middle of a hand is when it is there, from the sternum in the body frame, in metres. */
    public Vector3d place(Side hand) {
        double x = isThird() ? -right : hand.sign() * right;
        return new Vector3d(hand.sign() * Math.max(-ACROSS, hand.sign() * x), up, forward);
    }
}
