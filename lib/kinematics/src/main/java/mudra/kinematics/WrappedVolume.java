package mudra.kinematics;

import java.util.Arrays;
import java.util.function.Consumer;
import mudra.api.rig.Bone;
import mudra.api.rig.Volume;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A volume that is wrapped round a surface, as a table of the skin's distances from the core. */
public final class WrappedVolume implements Volume {
    /** Directions around the core in a quarter turn. */
    private static final int QUARTER = 12;

    /** The first and the last both point straight back. */
    private static final int COLUMNS = 4 * QUARTER + 1;

    /** Rows that fan out from each end of the core, and rows along it. */
    private static final int CAP = 10;

    private static final int SHAFT = 20;
    private static final int ROWS = 2 * CAP + SHAFT + 1;

    /** How far from the back to the front the core lies. */
    private static final double CORE_DEPTH = 0.2;

    /** The most of the height that each cap takes. */
    private static final double CAP_HEIGHT = 0.3;

    /** The skin's steepest rise across the directions. Hollows behind steeper edges are filled, so a hand slides over. */
    private static final double STEEPEST = 2;

    private static final double TINY = 1e-12;

    private final Bone bone;
    private final double coreX;
    private final double coreZ;
    private final double bottom;
    private final double top;
    private final double middleZ;
    private final double[] radii = new double[ROWS * COLUMNS];
    private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
    private final double leastRadius;

    /** A surface, as a source of points that lie closer together than a fortieth of its size. */
    @FunctionalInterface
    public interface Skin {
        /** Passes each point on. The vector may be reused. */
        void forEachPoint(Consumer<Vector3dc> action);
    }

    /**
     * Wraps a surface, which may have holes and inner layers.
     *
     * @param bone that carries it; a volume on the hips is the whole trunk, and bends with the spine
     * @param from the lowest corner of a box around the main mass, which places the core; the skin may stand out of it
     * @param to the highest corner
     */
    public WrappedVolume(Bone bone, Vector3dc from, Vector3dc to, Skin skin) {
        Vector3d size = to.sub(from, new Vector3d());
        if (!size.isFinite() || !(size.x > 0 && size.y > 0 && size.z > 0)) {
            throw new IllegalArgumentException("the volume on " + bone.vrmName() + " has no size");
        }
        this.bone = bone;
        coreX = (from.x() + to.x()) / 2;
        coreZ = from.z() + CORE_DEPTH * size.z;
        middleZ = from.z() + size.z / 2;
        double cap = Math.min(CAP_HEIGHT * size.y, size.z / 2);
        bottom = from.y() + cap;
        top = to.y() - cap;
        Arrays.fill(radii, CORE_DEPTH * Math.min(size.x, size.z) / 2);
        Vector3d ray = new Vector3d();
        skin.forEachPoint(point -> {
            fromCore(point, ray);
            int at = (int) Math.rint(row(point.y(), ray)) * COLUMNS + 2 * QUARTER + (int) Math.rint(column(ray));
            if (ray.length() > radii[at]) {
                radii[at] = ray.length();
            }
        });
        fillHollows();
        leastRadius = Arrays.stream(radii).min().orElseThrow();
    }

    @Override
    public Bone bone() {
        return bone;
    }

    @Override
    public Vector3dc min() {
        return min;
    }

    @Override
    public Vector3dc max() {
        return max;
    }

    @Override
    public double middleZ() {
        return middleZ;
    }

    @Override
    public double leastRadius() {
        return leastRadius;
    }

    @Override
    public double radius(Vector3dc point, Vector3d ray) {
        fromCore(point, ray);
        double row = row(point.y(), ray);
        double column = 2 * QUARTER + column(ray);
        int r = Math.min(ROWS - 2, (int) row);
        int c = Math.min(COLUMNS - 2, (int) column);
        int at = r * COLUMNS + c;
        double below = radii[at] + (radii[at + 1] - radii[at]) * (column - c);
        double above = radii[at + COLUMNS] + (radii[at + COLUMNS + 1] - radii[at + COLUMNS]) * (column - c);
        return below + (above - below) * (row - r);
    }

    private void fromCore(Vector3dc point, Vector3d dest) {
        double y = point.y();
        dest.set(point.x() - coreX, y > top ? y - top : y < bottom ? y - bottom : 0, point.z() - coreZ);
    }

    /** Angles are measured along a diamond, not a circle, which needs no trigonometry. */
    private static double column(Vector3dc ray) {
        double aside = ray.x() / (Math.abs(ray.x()) + Math.abs(ray.z()) + TINY);
        return QUARTER * (ray.z() >= 0 ? aside : Math.copySign(2, aside) - aside);
    }

    private double row(double y, Vector3dc ray) {
        if (ray.y() == 0) {
            return CAP + SHAFT * (y - bottom) / (top - bottom);
        }
        double rise = ray.y() / (Math.abs(ray.y()) + Math.sqrt(ray.x() * ray.x() + ray.z() * ray.z()));
        return CAP + (rise > 0 ? SHAFT : 0) + CAP * rise;
    }

    private static Vector3d direction(int row, int column) {
        double turn = (column - 2.0 * QUARTER) / QUARTER;
        double z = 1 - Math.abs(turn);
        double rise = (row < CAP ? row - CAP : Math.max(0, row - CAP - SHAFT)) / (double) CAP;
        return new Vector3d(Math.copySign(1 - Math.abs(z), turn), 0, z)
                .normalize(1 - Math.abs(rise))
                .add(0, rise, 0)
                .normalize();
    }

    private double coreY(int row) {
        return bottom + (top - bottom) * Math.max(0, Math.min(SHAFT, row - CAP)) / SHAFT;
    }

    /** Raises each radius to what its neighbours ask, until none asks more, and then takes the bounds. */
    private void fillHollows() {
        Vector3d[] directions = new Vector3d[radii.length];
        Arrays.setAll(directions, at -> direction(at / COLUMNS, at % COLUMNS));
        boolean raised = true;
        while (raised) {
            raised = false;
            for (int at = 0; at < radii.length; at++) {
                int row = at / COLUMNS;
                raised |= level(at, row * COLUMNS + (at + 1) % COLUMNS, 0, directions);
                raised |= row + 1 < ROWS && level(at, at + COLUMNS, coreY(row + 1) - coreY(row), directions);
            }
        }
        for (int at = 0; at < radii.length; at++) {
            Vector3d onSkin = directions[at].mul(radii[at]).add(coreX, coreY(at / COLUMNS), coreZ);
            min.min(onSkin);
            max.max(onSkin);
        }
        // Between two directions the skin bulges a little beyond both.
        double bulge = max.distance(min) / (4 * QUARTER);
        min.sub(bulge, bulge, bulge);
        max.add(bulge, bulge, bulge);
    }

    private boolean level(int a, int b, double alongCore, Vector3d[] directions) {
        int low = radii[a] < radii[b] ? a : b;
        double high = Math.max(radii[a], radii[b]);
        double least = high - STEEPEST * (alongCore + high * directions[a].distance(directions[b]));
        if (least <= radii[low] + TINY) {
            return false;
        }
        radii[low] = least;
        return true;
    }
}
