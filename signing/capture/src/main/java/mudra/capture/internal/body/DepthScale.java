package mudra.capture.internal.body;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.api.capture.Recording;
import mudra.capture.internal.signal.Maths;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds what z is measured in. MediaPipe gives shares of the picture's width, but tools that crop or rescale a recording
 * change the width and leave z alone. A face has a known depth, so it settles the matter.
 */
final class DepthScale {
    /** From the sides of the face forward to the upper lip, over the distance between the outer eye corners. */
    private static final double FACE_DEPTH = 0.92;

    /** A hand's usual depth over its extent in the picture. */
    private static final double HAND_DEPTH = 0.35;

    /** The header's width stands unless a face, or a hand, disagrees by this factor. */
    private static final double FACE_DOUBT = 1.2;

    private static final double HAND_DOUBT = 4;

    /** How far normalised shoulders may lie from their mean place, in shoulder widths. */
    private static final double CENTRED = 0.15;

    private DepthScale() {}

    /** Returns the picture's units for each unit of z: 0 if the recording is flat, and less if z was flipped. */
    static double of(Recording recording, Vector3dc stretch) {
        double byFace = byFace(recording, stretch);
        if (Double.isFinite(byFace) && byFace != 0) {
            return isResized(recording)
                    ? byFace
                    : Math.copySign(unlessNear(recording.width(), Math.abs(byFace), FACE_DOUBT), byFace);
        }
        double depth = Maths.median(overHands(recording, offset -> Math.abs(offset.z)));
        if (depth > 0) {
            double byHand = HAND_DEPTH * handExtent(recording, stretch) / depth;
            return unlessNear(recording.width(), unlessNear(1, byHand, HAND_DOUBT), HAND_DOUBT);
        }
        return 0;
    }

    /** Returns the picture's units for each unit of z by the face alone, or NaN. */
    static double byFace(Recording recording, Vector3dc stretch) {
        return Maths.median(IntStream.range(0, recording.frames())
                .mapToDouble(frame -> byFace(recording, frame, stretch))
                .filter(Double::isFinite));
    }

    /** Normalising to a size writes a square into the header, which says nothing of the video. */
    static boolean isResized(Recording recording) {
        return recording.width() == recording.height() && isNormalised(recording);
    }

    /** The library's normalising puts the middle of the shoulders at one value on every axis. A tracker does not. */
    static boolean isNormalised(Recording recording) {
        int left = Landmark.SHOULDER.slot(Side.LEFT);
        int right = Landmark.SHOULDER.slot(Side.RIGHT);
        double apart = Maths.median(IntStream.range(0, recording.frames())
                .filter(frame -> recording.has(frame, left, right))
                .mapToDouble(frame -> {
                    Vector3d middle = recording.point(frame, left).lerp(recording.point(frame, right), 0.5);
                    return (Math.abs(middle.y) - Math.abs(middle.z))
                            / Maths.flatDistance(recording.point(frame, left), recording.point(frame, right));
                }));
        return Math.abs(apart) < CENTRED;
    }

    /** Returns how far a hand usually reaches from its wrist, in the picture's units. */
    static double handExtent(Recording recording, Vector3dc stretch) {
        return Maths.median(overHands(recording, offset -> Math.hypot(offset.x * stretch.x(), offset.y * stretch.y())));
    }

    private static double unlessNear(double stated, double measured, double doubt) {
        return measured < stated * doubt && measured > stated / doubt ? stated : measured;
    }

    private static double byFace(Recording recording, int frame, Vector3dc stretch) {
        int[] slots = {
            Landmark.EYE_CORNER.slot(Side.LEFT),
            Landmark.EYE_CORNER.slot(Side.RIGHT),
            Landmark.FACE_SIDE.slot(Side.LEFT),
            Landmark.FACE_SIDE.slot(Side.RIGHT),
            Landmark.LIP_TOP.slot()
        };
        if (!recording.has(frame, slots)) {
            return Double.NaN;
        }
        List<Vector3d> points = Arrays.stream(slots)
                .mapToObj(slot -> recording.point(frame, slot).mul(stretch.x(), stretch.y(), 1))
                .toList();
        double depth = (points.get(2).z + points.get(3).z) / 2 - points.get(4).z;
        return FACE_DEPTH * Maths.flatDistance(points.get(0), points.get(1)) / depth;
    }

    /** Returns, for each hand in each frame, the greatest measure of a point's offset from the wrist. */
    private static DoubleStream overHands(Recording recording, ToDoubleFunction<Vector3d> measure) {
        return Side.BOTH.stream().flatMapToDouble(side -> {
            int wrist = Landmark.handSlot(side, 0);
            return IntStream.range(0, recording.frames())
                    .filter(frame -> recording.has(frame, wrist))
                    .mapToDouble(frame -> IntStream.range(wrist + 1, wrist + Landmark.HAND_POINTS)
                            .filter(slot -> recording.has(frame, slot))
                            .mapToDouble(slot -> measure.applyAsDouble(
                                    recording.point(frame, slot).sub(recording.point(frame, wrist))))
                            .max()
                            .orElse(Double.NaN));
        });
    }
}
