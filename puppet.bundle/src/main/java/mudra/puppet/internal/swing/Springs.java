package mudra.puppet.internal.swing;

import java.util.List;
import java.util.function.IntFunction;
import mudra.api.rig.Pose;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.format.Spring;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** One step of all springs. Each tip is a mass in the front view, which is pulled to its place and kept at its length. */
record Springs(List<Link> links, Mounts mounts) {
    static final int STEPS_A_SECOND = 60;

    private static final double STEP = 1.0 / STEPS_A_SECOND;
    /** The share of the damping that is against the air, and so makes a tip trail. The rest is against its pivot. */
    private static final double DRAG = 0.5;

    /** In metres, and metres a second. */
    record Mass(Vector2dc place, Vector2dc speed, Vector2dc pivot) {}

    /**
     * The links at one step. Neither array changes once it is made.
     *
     * @param masses empty before the first step; null for a link with no spring
     * @param bends how far each link is turned from where it would lie with no springs, in radians
     */
    record State(Mass[] masses, double[] bends) {
        static final State UNSTARTED = new State(new Mass[0], new double[0]);
    }

    /** Returns the next state. The first hangs still in its pose. */
    State step(State last, Pose pose, double time) {
        return step(last, link -> mount(link, pose), time);
    }

    /** Returns a new matrix of where a pose carries a link's base bone. */
    Matrix3x2d mount(int link, Pose pose) {
        return mounts.of(links.get(link).wearable(), links.get(link).bone().base(), pose);
    }

    /** Returns the next state, from a new matrix for each link's mount. */
    State step(State last, IntFunction<Matrix3x2d> mountOf, double time) {
        Mass[] masses = new Mass[links.size()];
        double[] bends = new double[links.size()];
        Matrix3x2d[] transforms = new Matrix3x2d[links.size()];
        for (int i = 0; i < bends.length; i++) {
            Link link = links.get(i);
            Matrix3x2d carried = link.carried(transforms, link.periods(time));
            Spring spring = link.bone().spring();
            bends[i] = link.parentBend(bends);
            if (spring != null) {
                Matrix3x2d mount = mountOf.apply(i);
                double tilt = Math.atan2(mount.m01, mount.m00);
                mount.mul(carried);
                Vector2d pivot = mount.transformPosition(link.bone().pivot(), new Vector2d());
                Vector2d held = mount.transformPosition(link.bone().tip(), new Vector2d());
                Vector2d straight = turned(held.sub(pivot), -bends[i]);
                bends[i] =
                        Scalars.clamp(bends[i] - spring.gravity() * (tilt + bends[i]), -spring.limit(), spring.limit());
                Vector2d place = turned(straight, bends[i]).add(pivot);
                Vector2d speed = new Vector2d();
                if (last.masses.length > 0) {
                    Vector2d free = pulled(last.masses[i], spring, place, pivot).sub(pivot);
                    bends[i] = Scalars.clamp(straight.angle(free), -spring.limit(), spring.limit());
                    place = turned(straight, bends[i]).add(pivot);
                    place.sub(last.masses[i].place, speed).div(STEP);
                }
                masses[i] = new Mass(place, speed, pivot);
            }
            transforms[i] = link.bent(carried, bends, i);
        }
        return new State(masses, bends);
    }

    /** Returns where a mass goes if nothing holds it. The damping is implicit, which keeps the stiffest one stable. */
    private static Vector2d pulled(Mass mass, Spring spring, Vector2dc goal, Vector2dc pivot) {
        double friction = 2 * spring.damping() * spring.frequency();
        return new Vector2d(mass.speed)
                .fma(STEP * spring.frequency() * spring.frequency(), new Vector2d(goal).sub(mass.place))
                .fma(friction * (1 - DRAG), new Vector2d(pivot).sub(mass.pivot))
                .mul(STEP / (1 + STEP * friction))
                .add(mass.place);
    }

    private static Vector2d turned(Vector2dc vector, double angle) {
        double sin = Math.sin(angle);
        double cos = Math.cos(angle);
        return new Vector2d(vector.x() * cos - vector.y() * sin, vector.x() * sin + vector.y() * cos);
    }
}
