package mudra.engine.internal.film;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import mudra.api.base.FrameRate;
import mudra.api.base.Side;
import mudra.api.draw.Box;
import mudra.api.paradigm.Decoder;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Puppet;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.io.report.FrameNotes;
import org.joml.Vector3d;

/** Finds the one view that a whole film keeps. */
final class ViewChooser {
    /** Looks at the clip this often a second, whatever the film's rate, so that the view does not depend on it. */
    private static final FrameRate LOOKS = new FrameRate(60, 1);

    /** Room around a joint, in hand lengths: for flesh, for ink, and for movement between two samples. */
    private static final double MARGIN = 0.2;

    /** A hand whose joints stay within so many hand lengths of where they start takes no part in the sign. */
    private static final double RESTING = 0.25;

    /** A view's edges lie on steps of so many metres, so that most signs share one scale, and the meshes baked for it. */
    private static final double VIEW_STEP = 1.0 / 128;

    private final Puppet puppet;
    private final Decoder decoder;
    private final double handLength;
    private final Vector3d scratch = new Vector3d();

    ViewChooser(Puppet puppet, Decoder decoder) {
        this.puppet = puppet;
        this.decoder = decoder;
        handLength = decoder.rig().calibration().handLength();
    }

    /** Returns what the film must show, and gathers the frames' notes on the way. */
    Box view(Framing framing, FrameNotes notes) {
        Pose pose = decoder.decode(0, decoder.newPose());
        Rig rig = decoder.rig();
        List<Trail> hands = Side.BOTH.stream()
                .map(side -> new Trail(
                        rig.points().stream()
                                .filter(point -> Bone.hand(side).carries(point.bone()))
                                .toList(),
                        pose))
                .toList();
        Trail elbows = new Trail(List.of(rig.point("elbow_l"), rig.point("elbow_r")), pose);
        Trail head = new Trail(List.of(rig.point("nose")), pose);
        Box swinging = puppet.bounds(framing);
        for (long look = 0; look < LOOKS.frameCount(decoder.duration()); look++) {
            notes.add(decoder.decode(LOOKS.timeOf(look), pose));
            hands.forEach(hand -> hand.follow(pose));
            elbows.follow(pose);
            head.follow(pose);
            swinging = swinging.union(puppet.bounds(framing, pose));
        }
        Vector3d nose = rig.anatomy().restPosition(rig.point("nose"));
        Box face = puppet.bounds(Framing.FACE);
        Box movingFace = new Box(
                face.minX() + head.seen.minX() - nose.x,
                face.minY() + head.seen.minY() - nose.y,
                face.maxX() + head.seen.maxX() - nose.x,
                face.maxY() + head.seen.maxY() - nose.y);
        return switch (framing) {
            case FACE -> face.union(movingFace);
            case HANDS -> {
                List<Trail> moving = hands.stream().filter(Trail::moves).toList();
                yield (moving.isEmpty() ? hands : moving)
                        .stream()
                                .map(hand -> hand.room(MARGIN))
                                .reduce(Box::union)
                                .orElseThrow();
            }
            case SIGNING, FULL ->
                centred(Stream.of(
                                hands.get(0).room(MARGIN),
                                hands.get(1).room(MARGIN),
                                elbows.room(2 * MARGIN),
                                head.room(0),
                                topOf(movingFace, face, puppet.bounds(framing)))
                        .reduce(swinging, Box::union));
        };
    }

    /** Returns a view for signs that are not known yet: the decoder's pose, and the space where hands usually go. */
    Box signingSpace(Framing framing) {
        Box still = view(framing, new FrameNotes());
        Rig rig = decoder.rig();
        Function<String, Vector3d> rest = name -> rig.anatomy().restPosition(rig.point(name));
        double half = rig.calibration().shoulderWidth() / 2
                + rest.apply("elbow_r").distance(rest.apply("wrist_r"))
                + handLength;
        Box space = new Box(-half, rest.apply("navel").y, half, rest.apply("head_top").y + handLength / 2);
        return switch (framing) {
            case FACE -> still;
            case HANDS -> space;
            case SIGNING, FULL -> still.union(space);
        };
    }

    /** Returns a closer view than {@link #signingSpace}: the decoder's pose, and room for a hand beside or above the head. */
    Box workingSpace(Framing framing) {
        if (framing != Framing.SIGNING) {
            return framing == Framing.HANDS ? signingSpace(framing) : view(framing, new FrameNotes());
        }
        Rig rig = decoder.rig();
        double half = rig.calibration().shoulderWidth() / 2 + 1.5 * handLength;
        double crown = rig.anatomy().restPosition(rig.point("head_top")).y;
        return view(framing, new FrameNotes()).union(new Box(-half, crown, half, crown + 0.75 * handLength));
    }

    /** The face's own margin may exceed the framing's, so only its movement counts upwards. */
    private static Box topOf(Box movingFace, Box face, Box framed) {
        return new Box(
                movingFace.minX(),
                movingFace.minY(),
                movingFace.maxX(),
                framed.maxY() + movingFace.maxY() - face.maxY());
    }

    private static Box centred(Box box) {
        double half = roundedUp(Math.max(-box.minX(), box.maxX()));
        return new Box(-half, -roundedUp(-box.minY()), half, roundedUp(box.maxY()));
    }

    private static double roundedUp(double metres) {
        return Math.ceil(metres / VIEW_STEP) * VIEW_STEP;
    }

    /** The bounds of some points in the picture's plane. */
    private final class Trail {
        private final List<RigPoint> points;
        private final List<Vector3d> starts;
        private Box seen;
        private double furthest;

        Trail(List<RigPoint> points, Pose start) {
            this.points = points;
            starts = points.stream()
                    .map(point -> start.position(point, new Vector3d()))
                    .toList();
            seen = around(start);
        }

        void follow(Pose pose) {
            seen = seen.union(around(pose));
            for (int i = 0; i < points.size(); i++) {
                furthest =
                        Math.max(furthest, pose.position(points.get(i), scratch).distance(starts.get(i)));
            }
        }

        boolean moves() {
            return furthest > RESTING * handLength;
        }

        Box room(double handLengths) {
            double margin = handLengths * handLength;
            return new Box(seen.minX() - margin, seen.minY() - margin, seen.maxX() + margin, seen.maxY() + margin);
        }

        private Box around(Pose pose) {
            Box box = new Box(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);
            for (RigPoint point : points) {
                puppet.perspective().apply(pose.position(point, scratch));
                box = box.union(Box.around(scratch.x, scratch.y, 0));
            }
            return box;
        }
    }
}
