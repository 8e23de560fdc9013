package mudra.capture.internal.body;

import java.util.stream.IntStream;
import mudra.api.capture.Landmark;
import mudra.capture.internal.signal.Series;
import mudra.capture.internal.signal.Smoothing;
import mudra.kinematics.Scalars;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The signer's head in every frame. Its own axes start between the outer eye corners, and their unit is the distance
 * between those corners.
 */
public final class Head {
    /** The eye corners' depth before the shoulders, in metres. The face's own depth has another origin. */
    private static final double EYE_DEPTH = 0.09;

    /** The eyes' centres are this share of their outer corners apart. */
    private static final double EYE_CENTRES = 0.68;

    /** How far the upper lip, and the nose, stand before the sides of the face. */
    private static final double LIP_DEPTH = 0.9;

    private static final double NOSE_DEPTH = 1.1;

    /** The depth that turns a nod into a rise or fall of the eyes against the sides of the face. */
    private static final double EYE_LEVER = 0.65;

    /** A steady nod or turn up to this is put down to where the camera stands. */
    private static final double CAMERA_ANGLE = Math.toRadians(8);

    private static final double JITTER = Math.toRadians(1);
    private static final double LEAP = Math.toRadians(15);

    private final UprightRecording upright;
    private final boolean seen;
    private final Series measured;
    private final Series turns;
    private final Series places;
    private final Series lowerFace;

    public Head(UprightRecording upright) {
        this.upright = upright;
        measured = upright.series(3);
        Series eyes = upright.series(3);
        Series heights = upright.series(2);
        boolean hasFace = IntStream.range(0, upright.frames()).anyMatch(this::hasFace);
        Landmark pair = hasFace ? Landmark.EYE_CORNER : Landmark.EYE;
        boolean solid = hasFace && !upright.isFlat();
        for (int frame = 0; frame < upright.frames(); frame++) {
            if (hasFace
                    ? hasFace(frame)
                    : upright.hasBoth(frame, pair) && upright.recording().has(frame, Landmark.NOSE.slot())) {
                Vector3d middle = upright.between(frame, pair);
                Vector3d line =
                        upright.across(frame, pair).mul(1, 1, solid ? 1 : 0).div(hasFace ? 1 : EYE_CENTRES);
                measured.set(frame, solid ? solidTurn(frame) : flatTurn(frame, hasFace, middle, line));
                eyes.set(frame, middle.x, middle.y, line.length());
            }
        }
        seen = upright.hasBody() && !measured.isEmpty();
        for (int frame = 0; frame < upright.frames(); frame++) {
            if (hasFace(frame)) {
                heights.set(
                        frame,
                        (local(frame, Landmark.UPPER_LIP.slot()).y + local(frame, Landmark.LOWER_LIP.slot()).y) / 2,
                        local(frame, Landmark.CHIN.slot()).y);
            }
        }
        if (heights.isEmpty()) {
            heights.set(0, -0.78, -1.3);
        }
        turns = level(solid);
        places = Smoothing.blur(eyes.bridge(), 0.04);
        lowerFace = Smoothing.blur(heights.bridge(), 0.15);
    }

    public boolean isSeen() {
        return seen;
    }

    /** Returns the turn from facing the camera. */
    public Quaterniond turn(int frame) {
        return rotation(turns, frame);
    }

    /** Returns a point of the head's own axes in the upright recording. */
    public Vector3d place(int frame, double x, double y, double z) {
        return turn(frame)
                .transform(new Vector3d(x, y, z))
                .mul(places.get(frame, 2))
                .add(places.get(frame, 0), places.get(frame, 1), EYE_DEPTH);
    }

    /** Returns the height of the mouth in the head's axes. */
    public double mouth(int frame) {
        return lowerFace.get(frame, 0);
    }

    /** Returns the height of the chin's lower edge in the head's axes. */
    public double chin(int frame) {
        return lowerFace.get(frame, 1);
    }

    /** Tells whether the face tracker gave enough to set up the head's axes. */
    boolean hasFace(int frame) {
        return upright.hasBoth(frame, Landmark.EYE_CORNER, Landmark.FACE_SIDE)
                && upright.recording().has(frame, Landmark.CHIN.slot(), Landmark.LIP_TOP.slot());
    }

    /** Returns a face landmark in the head's axes; NaN if it was not seen. */
    Vector3d local(int frame, int slot) {
        if (!upright.recording().has(frame, slot)) {
            return new Vector3d(Double.NaN);
        }
        Vector3d line = upright.across(frame, Landmark.EYE_CORNER);
        Vector3d offset = upright.point(frame, slot).sub(upright.between(frame, Landmark.EYE_CORNER));
        return (upright.isFlat()
                        ? offset.rotateZ(-Math.atan2(line.y, line.x))
                        : rotation(measured, frame).transformInverse(offset))
                .div(line.length());
    }

    private static Quaterniond rotation(Series angles, int frame) {
        return new Quaterniond().rotationYXZ(angles.get(frame, 0), angles.get(frame, 1), angles.get(frame, 2));
    }

    private Vector3d solidTurn(int frame) {
        Vector3d top = upright.recording().has(frame, Landmark.FACE_TOP.slot())
                ? upright.point(frame, Landmark.FACE_TOP.slot())
                : upright.between(frame, Landmark.EYE_CORNER);
        Vector3d bottom = upright.point(frame, Landmark.CHIN.slot());
        Vector3d x = upright.across(frame, Landmark.EYE_CORNER).normalize();
        Vector3d z = x.cross(top.sub(bottom), new Vector3d()).normalize();
        Vector3d angles = new Matrix3d(x, z.cross(x, new Vector3d()), z).getEulerAnglesYXZ(new Vector3d());
        return new Vector3d(angles.y, angles.x, angles.z);
    }

    /** Without depth, a turn shows as the front of the face sliding over its sides. */
    private Vector3d flatTurn(int frame, boolean hasFace, Vector3dc eyes, Vector3dc line) {
        double roll = Math.atan2(line.y(), line.x());
        Landmark sides = hasFace ? Landmark.FACE_SIDE : Landmark.EAR;
        if (!upright.hasBoth(frame, sides)) {
            return new Vector3d(0, 0, roll);
        }
        Vector3d back = upright.between(frame, sides);
        Vector3d front = upright.point(frame, (hasFace ? Landmark.LIP_TOP : Landmark.NOSE).slot());
        double slide = front.sub(back).rotateZ(-roll).x / line.length();
        double drop = back.sub(eyes).rotateZ(-roll).y / line.length();
        return new Vector3d(Math.atan2(slide, hasFace ? LIP_DEPTH : NOSE_DEPTH), Math.atan2(drop, EYE_LEVER), roll);
    }

    private Series level(boolean solid) {
        double yaw = Scalars.clamp(measured.median(0), -CAMERA_ANGLE / 2, CAMERA_ANGLE / 2);
        double pitch = solid ? Scalars.clamp(measured.median(1), -CAMERA_ANGLE, CAMERA_ANGLE) : measured.median(1);
        Series level = upright.series(3);
        for (int frame = 0; frame < upright.frames(); frame++) {
            level.set(frame, measured.vector(frame).sub(yaw, pitch, 0));
        }
        level.removeSpikes(LEAP);
        return Smoothing.steady(level.bridge(), JITTER);
    }
}
