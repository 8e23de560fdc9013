package mudra.notation.internal.manual;

import static mudra.kinematics.Scalars.over;

import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.rig.Finger;
import mudra.kinematics.Scalars;
import mudra.kinematics.ShownHands;
import mudra.kinematics.WristRange;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What is hard to hold or to read in one hand at one place, for each way that it may turn. Angles are in radians. */
final class HandFaults {
    /** A wrist bends this far with no strain: sideways, towards the palm or the back, and as the viewer sees it. */
    private static final double EASY_SIDEWAYS = Math.toRadians(20);

    private static final double EASY_BEND = Math.toRadians(46);
    private static final double EASY_IN_PICTURE = Math.toRadians(45);

    /** No wrist bends this far. */
    private static final double OVERBENT = Math.toRadians(90);

    /** A hand reads well once it shows this share of its area, and a finger once it is this far from end-on. */
    private static final double ENOUGH_AREA = 0.72;

    private static final double ENOUGH_SLANT = Math.toRadians(55);

    /** Fingertips read well once they keep this share of their room. */
    private static final double ENOUGH_ROOM = 0.85;

    /** Flesh within this many metres of the middle of an eye starts to hide it. */
    private static final double EYE_CLEARANCE = 0.025;

    /** A forward hand that is not flat may be seen to rise this much more than is written, as a sine. */
    private static final double RAISED_SEEN = 0.28;

    private final HandForm form;
    private final Quaterniondc written;
    private final Vector3dc pivot;
    private final Vector3dc forearm;
    private final Sight sight;
    private final double showing;
    private final Side side;
    private final ShownHands tilts;

    /** From the pivot to the eyes that the hand could hide, in the picture's plane. */
    private final List<Vector3d> eyes;

    /** The sum of the straight fingers' directions, in the palm's axes. */
    private final Vector3d straight = new Vector3d();

    /** How far one or two fingers point out of a fist, and how far the hand is flat, each from 0 to 1. */
    private final double pointing;

    private final double flatness;

    /** How far it is one finger that points, while the other hand rests. */
    private final double alone;

    /**
     * @param pivot what the hand turns about, in the palm's axes
     * @param showing how much the viewer counts beside the wrist, from 0 to 1
     */
    HandFaults(Body body, Hands hands, Side side, Vector3dc pivot, double showing) {
        Hand hand = hands.of(side);
        this.side = side;
        tilts = body.tilts(hands);
        this.pivot = pivot;
        this.showing = showing;
        form = body.form(hand);
        written = hand.turn();
        forearm = body.arm(hand.side()).forearm(hand).normalize();
        Vector3d middle = body.point(hand.side().id("middle_base"), hand);
        sight = new Sight(middle);
        Vector3d toPivot =
                written.transform(pivot, new Vector3d()).add(hand.wrist()).sub(middle);
        eyes = Stream.of("eye_l", "eye_r")
                .map(eye -> sight.seen(
                        Sight.drawn(body.point(eye)).sub(Sight.drawn(middle)).mul(1, 1, 0)))
                .filter(eye -> eye.length() < 0.8 * body.handLength())
                .map(eye -> eye.sub(sight.seen(toPivot)))
                .toList();
        double inPlane = 0;
        double straightness = 0;
        for (Finger finger : Finger.ALL.subList(1, Finger.ALL.size())) {
            double out = hand.straightness(finger);
            Vector3d way = form.frame(finger, 1).transform(Axes.UP, new Vector3d());
            straight.fma(out, way);
            straightness += out;
            inPlane += out * Scalars.smoothstep(0.5, 0.85, way.y);
        }
        pointing = Scalars.clamp(Math.min(straightness, 3 - straightness), 0, 1);
        alone = hands.of(side.other()).rests() ? pointing * Scalars.clamp(2 - straightness, 0, 1) : 0;
        // A ring or a hook of the index finger shows best from the side.
        flatness = Scalars.smoothstep(1, 2.5, inPlane)
                * Scalars.smoothstep(0.3, 0.8, form.frame(Finger.INDEX, 1).transform(Axes.UP, new Vector3d()).y);
    }

    /** Returns how far the hand as written points at someone: at the viewer, or at the signer's own body. */
    double aims() {
        return pointing
                * Math.max(
                        Scalars.smoothstep(0.3, 0.7, written.transform(Axes.UP, new Vector3d()).z),
                        Scalars.smoothstep(0, -0.5, written.transform(straight, new Vector3d()).z));
    }

    /** Returns how far it may mean "you", which must not turn aside into "he" or "she". */
    double indicates() {
        return alone * Scalars.smoothstep(0.75, 0.95, written.transform(Axes.UP, new Vector3d()).z);
    }

    /** Returns how far the hand as written is past what any wrist can do, from 0 to 1. */
    double overbent() {
        return Scalars.smoothstep(
                OVERBENT * 5 / 6,
                OVERBENT,
                written.transform(Axes.UP, new Vector3d()).angle(forearm));
    }

    /** Returns about 1 for each plain fault. */
    double of(Quaterniondc turn) {
        Quaterniond drawn =
                tilts.tilt(side, turn.transform(Axes.UP, new Vector3d())).mul(turn);
        Vector3d way = drawn.transformInverse(sight.way(), new Vector3d());
        return strain(turn, drawn)
                + showing * hiddenness(way)
                + 0.8 * cover(drawn, way)
                + upright(turn, drawn)
                + thumbLike(turn);
    }

    /** A finger that points at the viewer from the top of a fist is taken for a thumb, until the palm turns partly down. */
    private double thumbLike(Quaterniondc turn) {
        double sideways = Scalars.smoothstep(0.6, 0.9, Math.abs(written.transform(Axes.OUT, new Vector3d()).x));
        return 6 * indicates() * sideways * over(turn.transform(Axes.OUT, new Vector3d()).y, -0.6);
    }

    /** A forward hand that rises, and that the view tips up too, would seem to be the upright one of another sign. */
    private double upright(Quaterniondc turn, Quaterniondc drawn) {
        Vector3d meant = written.transform(Axes.UP, new Vector3d());
        double allowed = Math.max(meant.y + RAISED_SEEN * (1 - flatness), seenWay(turn).y);
        return 80 * Math.max(0, meant.z) * over(seenWay(drawn).y, allowed);
    }

    private Vector3d seenWay(Quaterniondc turn) {
        return sight.seen(turn.transform(Axes.UP, new Vector3d()));
    }

    private double strain(Quaterniondc turn, Quaterniondc drawn) {
        Vector3d inHand = turn.transformInverse(forearm, new Vector3d());
        Vector3d seenHand = seenWay(drawn);
        Vector3d seenArm = sight.seen(forearm);
        // Where either is much shortened, the angle between the two no longer shows. A finger must not hide for that.
        double seen = (1 - pointing) * Scalars.smoothstep(0.25, 0.6, Math.min(seenHand.length(), seenArm.length()));
        double sideways = Math.abs(WristRange.sideways(inHand));
        double bend = Math.abs(WristRange.bend(inHand));
        return 4 * over(sideways, EASY_SIDEWAYS)
                + 3 * over(bend, EASY_BEND)
                + (seen > 0 ? 1.6 * seen * over(seenHand.angle(seenArm), EASY_IN_PICTURE) : 0);
    }

    /** {@code way} leads to the viewer, in the palm's axes. */
    private double hiddenness(Vector3dc way) {
        double small = 9 * over(ENOUGH_AREA, form.silhouette().shown(way))
                + 5 * over(ENOUGH_ROOM, form.fingertips().shown(way));
        double fingers = Math.min(1, straight.length());
        if (fingers < 1e-6) {
            return small;
        }
        // Straight fingers may be end-on, or else the palm of an open hand.
        double seen =
                Math.min(across(Axes.UP, way) + 1 - fingers + pointing, across(straight, way) / straight.length());
        return small + 3 * fingers * over(ENOUGH_SLANT, Math.asin(Math.min(1, seen)));
    }

    /** Returns how many eyes the hand hides. */
    private double cover(Quaterniondc turn, Vector3dc way) {
        double hidden = 0;
        Vector3d fromEye = new Vector3d();
        for (Vector3d eye : eyes) {
            Vector3d inHand = turn.transformInverse(eye, new Vector3d()).add(pivot);
            double gap = EYE_CLEARANCE;
            for (HandForm.Ball ball : form.balls()) {
                gap = Math.min(gap, across(ball.centre().sub(inHand, fromEye), way) - ball.radius());
            }
            hidden += Scalars.smoothstep(EYE_CLEARANCE, -0.005, gap);
        }
        return hidden;
    }

    /** Returns how long a vector looks along a unit vector. */
    private static double across(Vector3dc vector, Vector3dc way) {
        double along = vector.dot(way);
        return Math.sqrt(Math.max(0, vector.lengthSquared() - along * along));
    }
}
