package mudra.puppet.internal.format;

import java.util.List;

/** How a mesh moves: the values of its {@code moves} field. */
public enum MeshMotion {
    /** Follows bones of the trunk, the neck or the legs. */
    SKIN(Region.BODY),
    /** Runs from one joint of an arm to the next, and keeps its width. */
    LIMB(Region.ARM),
    /** A limb mesh that keeps its own depth, such as the outline of a shoulder behind the trunk. */
    LIMB_BACK(Region.ARM),
    /** The near half of a sleeve with an open end, which covers the wrist. */
    CUFF(Region.ARM, "cuff"),
    /** The far half, which shows behind the wrist. */
    CUFF_BACK(Region.ARM, "cuff"),
    /** Wraps the head: its middle slides as the head turns, and its edge stays. */
    SCALP(Region.HEAD),
    /** The skin of the head: it wraps the head, and follows the jaw and the cheeks. */
    OUTLINE(Region.HEAD),
    /** Goes with the head and keeps its shape. */
    SKULL(Region.HEAD),
    EAR(Region.HEAD),
    /** An ear that shows only while it is turned to the viewer, to be drawn over the head. */
    NEAR_EAR(Region.HEAD),
    /** What is worn on an ear and drawn over the hair. It fades as that ear turns away. */
    OVER_EAR(Region.HEAD),
    /** Lies on the face. So do all that follow. */
    FACE(Region.HEAD),
    BROW(Region.HEAD, "brow"),
    EYEBALL(Region.HEAD, "upperLid", "lowerLid"),
    EYE_OPENING(Region.HEAD, "upperLid", "lowerLid"),
    UPPER_LID(Region.HEAD, "upperLid", "lowerLid"),
    LOWER_LID(Region.HEAD, "upperLid", "lowerLid"),
    NOSE(Region.HEAD),
    MOUTH_OPENING(Region.HEAD, "lips"),
    UPPER_LIP(Region.HEAD, "lips"),
    LOWER_LIP(Region.HEAD, "lips"),
    UPPER_TEETH(Region.HEAD, "lips"),
    LOWER_TEETH(Region.HEAD, "lips"),
    TONGUE(Region.HEAD, "lips"),
    TONGUE_OUT(Region.HEAD, "lips"),
    MOUTH_CORNER(Region.HEAD, "lips"),
    CHIN(Region.HEAD, "lips");

    /** The bones that a motion can be used on. */
    public enum Region {
        BODY,
        ARM,
        HEAD
    }

    private final Region region;
    private final String lines;

    MeshMotion(Region region, String... lines) {
        this.region = region;
        this.lines = String.join(" ", lines);
    }

    public Region region() {
        return region;
    }

    public boolean liesOnFace() {
        return compareTo(FACE) >= 0;
    }

    /** Returns the lines that a file must give to use it. */
    List<String> lines() {
        return lines.isEmpty() ? List.of() : List.of(lines.split(" "));
    }
}
