package mudra.api.capture;

import mudra.api.base.Side;

/** A point of the body or face that retargeting uses. Each has a slot on either side; a midline point uses the left. */
public enum Landmark {
    SHOULDER,
    ELBOW,
    WRIST,
    HIP,
    /** The body tracker's rough nose, eye and ear. */
    NOSE,
    EYE,
    EAR,
    /** MediaPipe's world landmarks, in metres times the picture's size unless they were rescaled. */
    WORLD_SHOULDER,
    WORLD_ELBOW,
    WORLD_WRIST,
    FACE_TOP(10, -1),
    CHIN(152, 8),
    LIP_TOP(0, 51),
    UPPER_LIP(13, 62),
    LOWER_LIP(14, 66),
    MOUTH_CORNER(291, 61, 54, 48),
    FACE_SIDE(454, 234, 16, 0),
    EYE_CORNER(263, 33, 45, 36),
    UPPER_LID(386, 159, 43, 38),
    LOWER_LID(374, 145, 47, 40),
    INNER_BROW(336, 107, 22, 21),
    OUTER_BROW(334, 105, 24, 19);

    /** A hand has the wrist, then four points for each digit from base to tip, thumb first. */
    public static final int HAND_POINTS = 21;

    private static final int FIRST_HAND_SLOT = 2 * values().length;
    public static final int SLOTS = FIRST_HAND_SLOT + 2 * HAND_POINTS;

    private final int meshLeft;
    private final int meshRight;
    private final int outlineLeft;
    private final int outlineRight;

    Landmark() {
        this(-1, -1);
    }

    Landmark(int mesh, int outline) {
        this(mesh, -1, outline, -1);
    }

    Landmark(int meshLeft, int meshRight, int outlineLeft, int outlineRight) {
        this.meshLeft = meshLeft;
        this.meshRight = meshRight;
        this.outlineLeft = outlineLeft;
        this.outlineRight = outlineRight;
    }

    /** Returns the slot of a midline point. */
    public int slot() {
        return slot(Side.LEFT);
    }

    public int slot(Side side) {
        return 2 * ordinal() + (side == Side.LEFT ? 0 : 1);
    }

    public static int handSlot(Side side, int point) {
        return FIRST_HAND_SLOT + (side == Side.LEFT ? 0 : HAND_POINTS) + point;
    }

    /** Returns its number in MediaPipe's face mesh, or −1. */
    public int inMesh(Side side) {
        return side == Side.LEFT ? meshLeft : meshRight;
    }

    /** Returns its number in the 68-point face outline, or −1. */
    public int inOutline(Side side) {
        return side == Side.LEFT ? outlineLeft : outlineRight;
    }
}
