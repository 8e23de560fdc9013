package mudra.notation.internal.manual;

import java.util.Set;
import mudra.api.base.Side;
import mudra.kinematics.Scalars;
import mudra.notation.sign.BodySite;
import mudra.notation.sign.Location;
import mudra.notation.sign.Proximity;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The locations on and before the head and the trunk. Lengths are metres on the reference body. */
final class BodyPoints {
    /** How far before the neck the middle of a hand is when close to the trunk, at the usual distance, and at arm's length. */
    private static final double CLOSE = 0.28;

    private static final double USUAL = 0.37;
    private static final double FAR = 0.48;

    /** From the neck up a hand is this much nearer, since the elbow stays low. */
    private static final double DRAWN_IN = 0.04;

    /** How far from the midline a hand is at a side of the trunk, and beside it. */
    private static final double AT = 0.155;

    private static final double BESIDE = 0.27;

    /** The gap to a part of the face that is not touched. */
    private static final double NEAR_FACE = 0.07;

    /** Beside the head it is smaller, since all of it shows from the front. */
    private static final double BESIDE_FACE = 0.035;

    private final Body body;

    BodyPoints(Body body) {
        this.body = body;
    }

    /** Tells whether a part is small enough that a hand is brought to it by its fingers, and not by its middle. */
    static boolean isFacial(BodySite.Part part) {
        return part.compareTo(BodySite.Part.FOREHEAD) >= 0 && part.compareTo(BodySite.Part.UNDERCHIN) <= 0;
    }

    /** Returns the side of the body that a site names, if any. */
    static @Nullable Side sideOf(BodySite site) {
        if (site.side() == null) {
            return null;
        }
        return switch (site.side()) {
            case LEFT_AT, LEFT_BESIDE -> Side.LEFT;
            case RIGHT_AT, RIGHT_BESIDE -> Side.RIGHT;
            default -> null;
        };
    }

    /** Tells whether a site lies to one side, as an ear does with no side named. */
    static boolean isLateral(BodySite site) {
        return sideOf(site) != null
                || Set.of(BodySite.Part.EAR, BodySite.Part.EARLOBE, BodySite.Part.CHEEK)
                        .contains(site.part())
                || (site.second() != null && isLateral(site.second()));
    }

    /** Returns where a hand goes. {@code mirrored} exchanges the sides that are written. */
    SkinPoint find(Location location, Side hand, boolean mirrored) {
        BodySite site = location.site();
        SkinPoint spot = single(site, location.contact(), hand, mirrored);
        BodySite second = site.second();
        if (second != null && !second.part().onArm() && !second.part().onHand()) {
            SkinPoint other = single(second, location.contact(), hand, mirrored);
            spot = spot.shifted(position(other).sub(position(spot)).mul(0.5));
            boolean wider = Math.abs(body.point(other.point()).x) > Math.abs(body.point(spot.point()).x);
            spot = wider && body.isOnHead(other.point()) ? from(other.point(), spot) : spot;
        }
        return spot;
    }

    /** Returns the same spot, measured from a point at the side of the head, since heads differ most in width. */
    private SkinPoint from(String point, SkinPoint spot) {
        return new SkinPoint(point, position(spot).sub(body.point(point)), spot.normalOr(Axes.OUT), 0);
    }

    Vector3d position(SkinPoint spot) {
        return body.point(spot.point()).add(spot.offset());
    }

    private SkinPoint single(BodySite site, @Nullable Proximity contact, Side hand, boolean mirrored) {
        Side written = sideOf(site);
        Side side = written == null ? hand : mirrored ? written.other() : written;
        boolean beside = site.side() == BodySite.Side.LEFT_BESIDE || site.side() == BodySite.Side.RIGHT_BESIDE;
        SkinPoint skin = skin(site.part(), side, written != null, beside);
        if (site.part() == BodySite.Part.FOREHEAD && written != null) {
            skin = from(side.id("temple"), skin);
        }
        if (ContactPlacer.touches(contact) && site.part() != BodySite.Part.NEUTRALSPACE) {
            return skin;
        }
        boolean overHead = site.part() == BodySite.Part.HEADTOP && contact == Proximity.CLOSE;
        if ((isFacial(site.part()) && contact != Proximity.ARMEXTENDED) || overHead) {
            double near = Scalars.lerp(
                    NEAR_FACE, BESIDE_FACE, Math.abs(skin.normalOr(Axes.OUT).x()));
            double gap = contact == Proximity.MEDIUM ? 2 * NEAR_FACE : near;
            return skin.shifted(skin.normalOr(Axes.OUT).mul(gap, new Vector3d()));
        }
        Vector3d at = position(skin);
        double x = written == null ? 0 : side.sign() * (beside ? BESIDE : AT);
        double z = contact == Proximity.CLOSE ? CLOSE : contact == Proximity.ARMEXTENDED ? FAR : USUAL;
        z -= contact == Proximity.ARMEXTENDED ? 0 : DRAWN_IN * Scalars.smoothstep(-0.12, 0, at.y);
        boolean chest = site.part() == BodySite.Part.CHEST || site.part() == BodySite.Part.NEUTRALSPACE;
        return new SkinPoint(
                skin.point(), new Vector3d(x - at.x, chest ? -0.04 : 0, z - at.z).add(skin.offset()), Axes.OUT, 0);
    }

    private static SkinPoint skin(BodySite.Part part, Side side, boolean sided, boolean beside) {
        Row row = new Row(side, sided, beside);
        String temple = side.id("temple");
        String cheek = side.id("cheek");
        String shoulder = side.id("shoulder_top");
        return switch (part) {
            case HEADTOP -> row.facing("head_top", sided ? 0.045 : 0, sided ? -0.015 : 0, 0, Axes.UP);
            case HEAD -> sided ? row.lateral(temple, 0, 0, 0) : row.front("nose", 0, 0.03, 0);
            case FOREHEAD -> beside ? row.lateral(temple, 0, 0.02, 0) : row.middle("forehead", 0.055, 0, 0);
            case EYEBROWS -> beside ? row.lateral(temple, 0, 0, 0) : row.front(side.id("brow"), 0, 0, 0);
            case EYES -> beside ? row.lateral(temple, 0, -0.02, 0) : row.front(side.id("eye"), 0, 0, 0);
            case NOSE -> beside ? row.lateral(cheek, 0, 0.015, 0) : row.middle("nose", 0.015, 0, 0);
            case NOSTRILS -> beside ? row.lateral(cheek, 0, 0, 0) : row.middle("nose", 0.015, -0.012, -0.005);
            case EAR -> row.lateral(side.id("ear"), 0, 0, 0);
            case EARLOBE -> row.lateral(side.id("ear"), 0, -0.025, 0);
            case CHEEK -> row.facing(cheek, 0.01, -0.008, -0.012, new Vector3d(side.sign() * 0.8, 0, 0.6));
            case LIPS, TONGUE, TEETH, UPPERLIP, UPPERTEETH, LOWERLIP, LOWERTEETH ->
                beside ? row.lateral(cheek, 0, -0.02, 0) : row.middle("mouth", 0.025, lipHeight(part), 0);
            case CHIN -> beside ? row.lateral(cheek, -0.005, -0.045, -0.01) : row.middle("chin", 0.025, 0, 0);
            case UNDERCHIN -> row.facing("under_chin", sided ? 0.03 : 0, 0, 0, new Vector3d(0, -0.6, 0.8));
            case NECK -> beside ? row.lateral("throat", 0.055, 0.01, -0.045) : row.middle("throat", 0.035, 0, 0);
            case SHOULDERTOP ->
                sided ? row.facing(shoulder, 0, 0, 0, new Vector3d(0, 0.8, 0.6)) : row.front("throat", 0, 0, 0);
            case SHOULDERS -> sided ? row.front(shoulder, -0.01, -0.05, 0.07) : row.front("sternum", 0, 0.085, -0.025);
            case STOMACH -> beside ? row.lateral("stomach", 0.15, 0, -0.08) : row.middle("stomach", 0.09, 0, 0);
            case BELOWSTOMACH -> beside ? row.lateral(side.id("hip"), 0, 0, 0) : row.middle("navel", 0.1, -0.03, 0);
            default -> row.front(sided ? side.id("chest") : "sternum", beside ? 0.05 : 0, 0, beside ? -0.03 : 0);
        };
    }

    private static double lipHeight(BodySite.Part part) {
        return switch (part) {
            case UPPERLIP, UPPERTEETH -> 0.009;
            case LOWERLIP, LOWERTEETH -> -0.009;
            default -> 0;
        };
    }

    /** Makes spots on one side of the body, whose x is outward. */
    private record Row(Side side, boolean sided, boolean beside) {
        SkinPoint facing(String point, double x, double y, double z, Vector3dc normal) {
            return new SkinPoint(point, new Vector3d(side.sign() * x, y, z), normal, 0);
        }

        SkinPoint front(String point, double x, double y, double z) {
            return facing(point, x, y, z, Axes.OUT);
        }

        SkinPoint lateral(String point, double x, double y, double z) {
            return facing(point, x, y, z, Axes.outward(side));
        }

        /** A part on the midline, whose skin curves back towards its sides. */
        SkinPoint middle(String point, double halfWidth, double y, double z) {
            return sided ? front(point, halfWidth, y, z - Math.min(0.015, halfWidth / 2)) : front(point, 0, y, z);
        }
    }
}
