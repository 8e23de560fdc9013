package mudra.engine.internal.film;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import mudra.api.base.FrameRate;
import mudra.api.base.Side;
import mudra.api.clip.Mark;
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

/** Finds the one part of the picture's plane that a whole film shows. */
final class ViewChooser {
    /** The clip is sampled at this rate whatever the film's, so that the framing does not depend on that. */
    private static final FrameRate SAMPLES = new FrameRate(60, 1);

    /** Room around a joint, in hand lengths: for flesh, for ink, and for movement between two samples. */
    private static final double MARGIN = 0.2;

    /** The edges lie on steps of so many metres, so that most signs share one scale, and the meshes baked for it. */
    private static final double STEP = 1.0 / 128;

    /** The width that most signs fit in, as a share of the height from the waist up. */
    private static final double USUAL_WIDTH = 0.9;

    private final Puppet puppet;
    private final Decoder decoder;
    private final Pose rest;
    private final double handLength;
    private final List<List<RigPoint>> hands;
    private final Vector3d scratch = new Vector3d();

    /** {@code idle} plays a clip with no keys. */
    ViewChooser(Puppet puppet, Decoder decoder, Decoder idle) {
        this.puppet = puppet;
        this.decoder = decoder;
        rest = idle.decode(0, idle.newPose());
        handLength = decoder.rig().calibration().handLength();
        hands = Side.BOTH.stream()
                .map(side -> decoder.rig().points().stream()
                        .filter(point -> Bone.hand(side).carries(point.bone()))
                        .toList())
                .toList();
    }

    /** Returns what the film must show, and gathers the frames' notes on the way. */
    Box view(Framing framing, List<Mark> marks, FrameNotes notes) {
        Pose pose = decoder.newPose();
        SigningMoments moments = new SigningMoments(SAMPLES);
        Box still = puppet.bounds(framing);
        Box face = puppet.bounds(Framing.FACE);
        Box shown = still;
        for (int sample = 0; sample < SAMPLES.frameCount(decoder.duration()); sample++) {
            notes.add(decoder.decode(SAMPLES.timeOf(sample), pose));
            shown = shown.union(puppet.bounds(framing, pose)).union(head(pose, face, still));
            addWrists(moments, sample, pose);
            if (framing == Framing.FACE || framing == Framing.HANDS) {
                continue;
            }
            Pose drawn = puppet.shown(pose);
            for (Side side : Side.BOTH) {
                Box hand = hand(drawn, side);
                if (framing == Framing.FULL) {
                    shown = shown.union(hand).union(elbow(drawn, side));
                } else if (hand.minY() > still.minY()) {
                    shown = shown.union(hand);
                }
            }
        }
        return switch (framing) {
            case FACE -> shown;
            case HANDS ->
                signing(moments.within(marks), false)
                        .orElseGet(() -> hand(pose, Side.LEFT).union(hand(pose, Side.RIGHT)));
            case SIGNING ->
                stepped(widened(
                        signing(moments.within(marks), true).map(shown::union).orElse(shown), still.height()));
            case FULL -> stepped(shown);
        };
    }

    /** Returns whether a hand signs at a time in seconds, and gathers the frames' notes on the way. */
    BiPredicate<Side, Double> signingTimes(List<Mark> marks, FrameNotes notes) {
        Pose pose = decoder.newPose();
        SigningMoments moments = new SigningMoments(SAMPLES);
        int samples = (int) SAMPLES.frameCount(decoder.duration());
        for (int sample = 0; sample < samples; sample++) {
            notes.add(decoder.decode(SAMPLES.timeOf(sample), pose));
            addWrists(moments, sample, pose);
        }
        List<BitSet> signing = moments.within(marks);
        return (side, time) -> signing.get(side.ordinal()).get((int)
                Math.max(0, Math.min(samples - 1, Math.round(time * SAMPLES.perSecond()))));
    }

    private void addWrists(SigningMoments moments, int sample, Pose pose) {
        for (Side side : Side.BOTH) {
            Bone wrist = Bone.hand(side);
            moments.add(
                    side,
                    sample,
                    pose.position(wrist).sub(rest.position(wrist), scratch).div(handLength));
        }
    }

    /** Returns a view for signs that are not known yet: the decoder's pose, and the space where hands usually go. */
    Box signingSpace(Framing framing) {
        Box still = view(framing, List.of(), new FrameNotes());
        Rig rig = decoder.rig();
        Function<String, Vector3d> bound = name -> rig.anatomy().restPosition(rig.point(name));
        double half = rig.calibration().shoulderWidth() / 2
                + bound.apply("elbow_r").distance(bound.apply("wrist_r"))
                + handLength;
        Box space = new Box(
                -half, bound.apply("navel").y - handLength / 2, half, bound.apply("head_top").y + handLength / 2);
        return switch (framing) {
            case FACE -> still;
            case HANDS -> space;
            case SIGNING, FULL -> still.union(space);
        };
    }

    /** Returns a view for an editor, with the resting hands and room for a hand beside or above the head. */
    Box workingSpace(Framing framing) {
        if (framing != Framing.SIGNING) {
            return framing == Framing.HANDS ? signingSpace(framing) : view(framing, List.of(), new FrameNotes());
        }
        Rig rig = decoder.rig();
        double half = rig.calibration().shoulderWidth() / 2 + 1.5 * handLength;
        double crown = rig.anatomy().restPosition(rig.point("head_top")).y;
        return Stream.of(
                        hand(rest, Side.LEFT),
                        hand(rest, Side.RIGHT),
                        new Box(-half, crown, half, crown + 0.75 * handLength))
                .reduce(view(framing, List.of(), new FrameNotes()), Box::union);
    }

    /** The samples are decoded again, since an hour's boxes would be too many to keep. */
    private Optional<Box> signing(List<BitSet> moments, boolean elbows) {
        Pose pose = decoder.newPose();
        BitSet any = new BitSet();
        moments.forEach(any::or);
        return any.stream()
                .boxed()
                .flatMap(sample -> {
                    Pose drawn = puppet.shown(decoder.decode(SAMPLES.timeOf(sample), pose));
                    return Side.BOTH.stream()
                            .filter(side -> moments.get(side.ordinal()).get(sample))
                            .map(side -> elbows ? hand(drawn, side).union(elbow(drawn, side)) : hand(drawn, side));
                })
                .reduce(Box::union);
    }

    /** Returns the face's box where the head has moved it. Its top is the framing's, which has a margin of its own. */
    private Box head(Pose pose, Box face, Box framed) {
        Rig rig = decoder.rig();
        RigPoint nose = rig.point("nose");
        Vector3d moved = puppet.perspective()
                .apply(pose.position(nose, new Vector3d()))
                .sub(rig.anatomy().restPosition(nose));
        return new Box(face.minX() + moved.x, face.minY() + moved.y, face.maxX() + moved.x, framed.maxY() + moved.y);
    }

    private Box hand(Pose pose, Side side) {
        return hands.get(side.ordinal()).stream()
                .map(point -> puppet.perspective().apply(pose.position(point, scratch)))
                .map(drawn -> Box.around(drawn.x, drawn.y, MARGIN * handLength))
                .reduce(Box::union)
                .orElseThrow();
    }

    private Box elbow(Pose pose, Side side) {
        Vector3d drawn = puppet.elbow(pose, side);
        return Box.around(drawn.x, drawn.y, 1.4 * MARGIN * handLength);
    }

    /** Gives a box the room that most signs need, as evenly as it can, so that an upright picture keeps one scale too. */
    private static Box widened(Box box, double height) {
        double width = Math.max(box.width(), USUAL_WIDTH * height);
        double left = Math.max(box.maxX() - width, Math.min(box.minX(), -width / 2));
        return new Box(left, box.minY(), left + width, box.maxY());
    }

    private static Box stepped(Box box) {
        return new Box(-roundedUp(-box.minX()), -roundedUp(-box.minY()), roundedUp(box.maxX()), roundedUp(box.maxY()));
    }

    private static double roundedUp(double metres) {
        return Math.ceil(metres / STEP) * STEP;
    }
}
