package mudra.notation.internal.manual;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A place on or near the skin, in the body frame.
 *
 * @param point the rig's point that it is measured from
 * @param offset from that point
 * @param normal the way that the skin faces; null where the notation names a part and no side of it
 * @param radius of such a part, whose middle the spot then is
 */
record SkinPoint(String point, Vector3dc offset, @Nullable Vector3dc normal, double radius) {
    /** Skin this near a rig's point is taken to be that point, in metres. */
    private static final double SAME = 0.008;

    static SkinPoint on(String point, Vector3dc normal) {
        return new SkinPoint(point, new Vector3d(), normal, 0);
    }

    SkinPoint shifted(Vector3dc by) {
        return new SkinPoint(point, offset.add(by, new Vector3d()), normal, radius);
    }

    /** Returns the offset of the skin that meets something lying in a direction. */
    Vector3d skin(Vector3dc towards) {
        Vector3d skin = offset.fma(radius, towards, new Vector3d());
        return skin.length() < SAME ? skin.zero() : skin;
    }

    Vector3dc normalOr(Vector3dc otherwise) {
        return normal == null ? otherwise : normal;
    }
}
