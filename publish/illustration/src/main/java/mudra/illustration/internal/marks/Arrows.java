package mudra.illustration.internal.marks;

import java.awt.Shape;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.draw.Perspective;
import mudra.api.rig.Finger;
import mudra.illustration.internal.motion.Course;
import mudra.illustration.internal.motion.Gesture;
import mudra.illustration.internal.motion.HandMotion;
import mudra.illustration.internal.motion.Span;
import mudra.kinematics.Scalars;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes the arrows of one hand's gesture, at the places where it moves. They are moved to free places afterwards. */
public final class Arrows {
    /** The shafts' widths, in hand lengths. */
    private static final double PATH_WIDTH = 0.058;

    public static final double SMALL_WIDTH = 0.037;

    /** A loop stops short by this share, so that its head stands free. */
    private static final double LOOP_GAP = 0.1;

    private static final int LOOP_SMOOTHING = 20;

    /** A loop is drawn at least this share as wide as it is long. */
    private static final double LOOP_WIDTH = 0.55;

    /** A line winds if it is this many times as long as it is large. */
    private static final double WINDING = 1.2;

    /** A path is enlarged by up to this factor, so that each leg is this share as long as the least arrow. */
    private static final double MOST_GAIN = 2.2;

    private static final double SHORTEST_LEG = 0.8;

    /** The least turns that get an arrow of their own, alone and on a path. */
    private static final double LEAST_TURN = Math.toRadians(20);

    private static final double LEAST_TURN_ON_PATH = Math.toRadians(60);

    /** In hand lengths. */
    private static final double SHORT_PATH = 0.6;

    private final Gesture gesture;
    private final HandMotion hand;
    private final HandMotion.Sample shown;
    private final Perspective perspective;
    private final double unit;

    /** The puppet may slide the hand that it draws, and the path goes with it. */
    private final Vector3dc slide;

    /**
     * @param sample the one that the panel draws
     * @param shown the hand as it is drawn then
     * @param unit the length of a hand in metres
     */
    public Arrows(Gesture gesture, int sample, HandMotion.Sample shown, Perspective perspective, double unit) {
        this.gesture = gesture;
        this.hand = gesture.hand();
        this.shown = shown;
        slide = shown.wrist().sub(hand.at(sample).wrist(), new Vector3d());
        this.perspective = perspective;
        this.unit = unit;
    }

    /** Returns the sides of the box around some places. */
    public static Vector3d extents(List<Vector3dc> places) {
        Vector3d least = new Vector3d(places.get(0));
        Vector3d most = new Vector3d(least);
        places.forEach(place -> {
            least.min(place);
            most.max(place);
        });
        return most.sub(least);
    }

    /**
     * A hand's path.
     *
     * @param ends the shares of its length at which the hand stops, the last of which is 1
     */
    public record Route(Arrow arrow, List<Double> ends) {
        Route(Arrow arrow) {
            this(arrow, List.of(1.0));
        }
    }

    /** Returns the path. That of a hand which may meet an {@code obstacle} is drawn as it would run without it. */
    public Optional<Route> path(boolean obstacle) {
        return gesture.travel().map(travel -> {
            Course course = travel.course();
            Function<Span, Arrow> traced = span -> traced(
                    course,
                    span.samples()
                            .<Vector3dc>mapToObj(sample -> travel.way(sample).add(slide, new Vector3d()))
                            .toList(),
                    perspective,
                    PATH_WIDTH * unit);
            Arrow way = traced.apply(course.stroke());
            if (course.kind() == Course.Kind.LOOP) {
                return new Route(drawn(course, travel.legs().size() == 1 ? way.asEllipse() : way));
            }
            List<Arrow> legs = travel.legs().stream()
                    .map(traced)
                    .map(leg -> obstacle ? leg.unkinked() : leg)
                    .toList();
            Arrow plain = legs.isEmpty()
                    ? way
                    : way.along(
                            legs.stream().flatMap(leg -> leg.line().stream()).toList());
            return legs.size() < 2 || course.cycles() ? new Route(drawn(course, plain)) : inLegs(plain, legs);
        });
    }

    /** Gives each leg of a path a head of its own, unless they lie on each other. */
    private static Route inLegs(Arrow whole, List<Arrow> legs) {
        double length = legs.stream().mapToDouble(Arrow::length).sum();
        double shortest = legs.stream().mapToDouble(Arrow::length).min().orElseThrow();
        double gain = SHORTEST_LEG * whole.leastSize() / Math.max(1e-9, shortest);
        Arrow large = whole.withTaper(0.55).atLeast(gain * whole.size());
        if (gain > MOST_GAIN || large.covered() > Arrow.TANGLED) {
            return new Route(sized(whole.tidied()));
        }
        List<Double> ends = new ArrayList<>();
        double gone = 0;
        for (Arrow leg : legs) {
            gone += leg.length();
            ends.add(gone / length);
        }
        return new Route(large, ends);
    }

    /** Returns a ring round the wrist for a twist, or the arc of the fingers for a bend of the wrist. On a long path, a first posture that is shown tells of a bend too. */
    public Optional<Arrow> turn(boolean firstShown) {
        return gesture.turn().flatMap(course -> {
            if (twists()) {
                return Optional.of(ring(course, twist(course) > 0));
            }
            double swing = swing(course);
            double reach = shown.reach() + 0.15 * unit;
            return (isAlone(course) ? swing > LEAST_TURN : (!firstShown || isShort()) && swing > LEAST_TURN_ON_PATH)
                    ? Optional.of(along(
                                    course,
                                    sample -> hand.at(sample).along().mul(reach).add(shown.wrist()),
                                    SMALL_WIDTH)
                            .withTaper(0.4)
                            .atMost(unit))
                    : Optional.empty();
        });
    }

    /** Tells whether the turn is one of the forearm, and large enough to be drawn. */
    public boolean twists() {
        return gesture.turn()
                .filter(course -> course.kind() != Course.Kind.LOOP)
                .filter(course -> Math.abs(twist(course))
                        > (isAlone(course)
                                ? Math.max(swing(course), LEAST_TURN)
                                : Math.max(swing(course) / 2, LEAST_TURN_ON_PATH)))
                .isPresent();
    }

    /** Tells whether a turn is a movement of its own, and does not just go with a path. */
    private boolean isAlone(Course turn) {
        return gesture.path().map(path -> turn.cycles() && !path.cycles()).orElse(true);
    }

    /** Tells whether the wrist goes less far than the fingers swing, so that the swing is the greater part of the movement. */
    private boolean isShort() {
        return gesture.path()
                .filter(path -> hand.wrist.extent(path.stroke()) < SHORT_PATH)
                .isPresent();
    }

    private double swing(Course course) {
        Vector3d first = hand.at(course.stroke().first()).along();
        return course.stroke()
                .samples()
                .mapToDouble(sample -> hand.at(sample).along().angle(first))
                .max()
                .orElseThrow();
    }

    private double twist(Course course) {
        return course.stroke().samples().skip(1).mapToDouble(this::twistBefore).sum();
    }

    /** Returns the turn about the hand's length since the sample before, in radians. */
    private double twistBefore(int sample) {
        Quaterniond step = hand.at(sample - 1)
                .turn()
                .conjugate(new Quaterniond())
                .mul(hand.at(sample).turn());
        return 2 * Math.atan(step.y / step.w);
    }

    private Arrow ring(Course course, boolean positive) {
        Vector3d wrist = perspective.apply(new Vector3d(shown.wrist()));
        Vector3d axis = shown.along()
                .rotateY(-Math.toRadians(perspective.view().yaw()))
                .rotateX(Math.toRadians(perspective.view().pitch()));
        boolean endOn = Math.abs(axis.z) > 0.75;
        // A ring that is seen edge-on would be a straight line.
        axis.z = Math.copySign(Math.max(0.65, Math.abs(axis.z)), axis.z);
        axis.normalize();
        Vector3d middle = new Vector3d(0, endOn ? 1 : 0, endOn ? 0 : 1);
        middle.fma(-middle.dot(axis), axis).normalize(unit * (endOn ? 0.42 : 0.33));
        Vector3d centre = endOn ? perspective.apply(new Vector3d(shown.centre())) : wrist.fma(-0.1 * unit, axis);
        double sweep = Math.toRadians(endOn ? 150 : 220) * (positive ? 1 : -1);
        List<Vector3dc> line = IntStream.rangeClosed(-16, 16)
                .<Vector3dc>mapToObj(i -> middle.rotateAxis(sweep * i / 32, axis.x, axis.y, axis.z, new Vector3d())
                        .add(centre))
                .toList();
        return new Arrow(
                line, SMALL_WIDTH * unit, course.repeats() ? 2 : 1, course.kind() == Course.Kind.THERE_AND_BACK, 0);
    }

    /** Returns the way of the finger that moves most, and the thumb's if it moves as well. */
    public List<Arrow> fingers() {
        return gesture.shape().stream()
                .flatMap(course -> {
                    ToDoubleFunction<Finger> reach =
                            finger -> hand.finger(finger).extent(course.stroke());
                    Finger busiest = Finger.ALL.stream()
                            .skip(1)
                            .max(Comparator.comparingDouble(reach))
                            .orElseThrow();
                    double most = Math.max(reach.applyAsDouble(busiest), reach.applyAsDouble(Finger.THUMB));
                    return Stream.of(busiest, Finger.THUMB)
                            .filter(finger -> reach.applyAsDouble(finger) > 0.45 * most)
                            .map(finger -> along(
                                    course,
                                    sample -> shown.at(hand.at(sample).tips().get(finger.ordinal())),
                                    SMALL_WIDTH))
                            .map(arrow -> course.kind() == Course.Kind.LOOP ? arrow : arrow.unkinked())
                            .map(arrow -> arrow.withTaper(0))
                            .map(arrow -> arrow.atLeast(arrow.leastSize()));
                })
                .toList();
    }

    /** Returns two wavy lines, if the fingers wiggle. */
    public Optional<Shape> wiggle() {
        if (!gesture.wiggles()) {
            return Optional.empty();
        }
        Area lines = new Area(wave(0.14).outline());
        lines.add(new Area(wave(0.25).outline()));
        return Optional.of(lines);
    }

    /** Returns a wavy line across the fingertips, so many hand lengths beyond them. */
    private Arrow wave(double beyond) {
        Vector3d tips = new Vector3d();
        shown.tips().stream().skip(1).forEach(tip -> tips.fma(0.25, perspective.apply(shown.at(tip))));
        Vector3d out = tips.sub(perspective.apply(new Vector3d(shown.wrist())), new Vector3d())
                .mul(1, 1, 0)
                .add(0, 1e-6, 0)
                .normalize(unit);
        Vector3d across = new Vector3d(out.y, -out.x, 0);
        List<Vector3dc> line = IntStream.rangeClosed(-24, 24)
                .<Vector3dc>mapToObj(i ->
                        new Vector3d(tips).fma(i / 85.0, across).fma(beyond + 0.032 * Math.sin(i * Math.PI / 7), out))
                .toList();
        return new Arrow(line, 0.8 * SMALL_WIDTH * unit, 0, false, 0);
    }

    private Arrow along(Course course, IntFunction<Vector3dc> place, double width) {
        return along(course, course.stroke().samples().mapToObj(place).toList(), perspective, width * unit);
    }

    /** Returns the arrow of a course that goes through some places of the avatar's frame. */
    public static Arrow along(Course course, List<Vector3dc> places, Perspective perspective, double width) {
        return drawn(course, traced(course, places, perspective, width));
    }

    private static Arrow traced(Course course, List<Vector3dc> places, Perspective perspective, double width) {
        List<Vector3dc> line = places.stream()
                .<Vector3dc>map(place -> perspective.apply(new Vector3d(place)).setComponent(2, place.z()))
                .toList();
        Vector3d extents = extents(places);
        double taper = Scalars.smoothstep(0.35, 0.7, extents.z / Math.max(1e-9, extents.length()));
        return new Arrow(line, width, course.repeats() ? 2 : 1, course.kind() == Course.Kind.THERE_AND_BACK, taper);
    }

    /** Returns a traced arrow in the form and at the size in which it reads best. */
    private static Arrow drawn(Course course, Arrow traced) {
        double width = traced.width();
        if (course.kind() == Course.Kind.LOOP) {
            return traced.withTaper(0.55)
                    .opened(LOOP_WIDTH)
                    .endingOnItsSide()
                    .smoothed(LOOP_SMOOTHING)
                    .between(LOOP_GAP / 2, 1 - LOOP_GAP / 2)
                    .atLeast((course.repeats() ? 19 : 16) * width);
        }
        return sized(traced.tidied());
    }

    private static Arrow sized(Arrow arrow) {
        double width = arrow.width();
        if (arrow.length() > WINDING * arrow.size()) {
            // Its bends need room, and a thinner shaft.
            return new Arrow(arrow.line(), 0.8 * width, arrow.heads(), arrow.bothWays(), 0.55 * arrow.taper())
                    .untangled(19 * width);
        }
        return arrow.atLeast(arrow.leastSize());
    }
}
