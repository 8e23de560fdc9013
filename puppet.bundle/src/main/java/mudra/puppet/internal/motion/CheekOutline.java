package mudra.puppet.internal.motion;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import mudra.api.rig.FaceBone;
import mudra.kinematics.Scalars;
import mudra.puppet.internal.fit.Fit;
import mudra.puppet.internal.fit.Outfit;
import mudra.puppet.internal.format.BoneNames;
import mudra.puppet.internal.format.DrawnJoint;
import mudra.puppet.internal.format.Oval;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * Changes the outline of the face: the jaw drops, the look's {@code cheeks} move it, and the three outline bones puff
 * and pull it. Each frame starts from the bones' rest places, so a puff that is cut off leaves nothing behind.
 */
final class CheekOutline {
    /** How far each bone goes out in a puff and in when sucked, in head radii. */
    private static final double[] PUFF = {0.035, 0.085, 0.04};

    private static final double[] SUCK = {0, 0.07, 0.025};
    /** How far from a bone the skin follows it, in head radii. */
    private static final double REACH = 0.55;
    /** How far the chin drops for a jaw of 1, in head radii. */
    private static final double JAW_DROP = 0.27;

    private final Oval head;
    private final List<DrawnJoint> bones;
    private final Fit cheeks;
    private final double mouthY;

    CheekOutline(Outfit outfit) {
        head = outfit.figure().head();
        bones = BoneNames.CHEEK_OUTLINE.stream().map(outfit.body()::joint).toList();
        cheeks = outfit.fit(outfit.body(), "cheeks");
        mouthY = outfit.figure().joint("mouth").y();
    }

    /** Returns what moves a vertex of the body in its rest pose. */
    Consumer<Vector3d> at(Frame frame) {
        double puff = frame.pose.morph("cheekPuff");
        double suck = frame.pose.morph("cheekSuck");
        double drop = frame.mouth.get(MouthShape.Control.JAW) * JAW_DROP * head.width();
        Matrix3x2d[] moves = new Matrix3x2d[bones.size()];
        Arrays.setAll(moves, i -> {
            FaceBone.Shift shift = frame.pose.shift(FaceBone.CHEEK_OUTLINE.get(i));
            double out = (puff * PUFF[i] - suck * SUCK[i]) * head.width();
            return new Matrix3x2d()
                    .translate(shift.x() + out, shift.y() - out / 4)
                    .rotate(shift.turn());
        });
        Vector2d moved = new Vector2d();
        return vertex -> {
            double across = vertex.x - head.x();
            double out = 0;
            double up = 0;
            for (int i = 0; i < moves.length; i++) {
                double x = Math.abs(across) - Math.abs(bones.get(i).x() - head.x());
                double y = vertex.y - bones.get(i).y();
                double weight = Falloff.bump(Math.sqrt(x * x + y * y) / (REACH * head.width()));
                moves[i].transformPosition(x, y, moved);
                out += weight * (moved.x - x);
                up += weight * (moved.y - y);
            }
            double custom = Falloff.bump((vertex.y - cheeks.fromY()) / (head.height() * 0.6));
            double jaw = Scalars.smoothstep(mouthY + head.height() * 0.45, mouthY - head.height() * 0.3, vertex.y);
            vertex.set(
                    Scalars.lerp(vertex.x, cheeks.x(vertex.x), custom) + Math.signum(across) * out,
                    vertex.y + (cheeks.toY() - cheeks.fromY()) * custom - drop * jaw + up,
                    0);
        };
    }
}
