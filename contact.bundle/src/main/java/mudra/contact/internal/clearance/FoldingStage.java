package mudra.contact.internal.clearance;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.api.rig.Skeleton;
import mudra.kinematics.ArmSolver;
import mudra.kinematics.BodyFrame;
import mudra.kinematics.Scalars;
import org.joml.Vector3d;
import org.osgi.service.component.annotations.Component;

/**
 * Keeps a wrist before its own shoulder, as an arm folds only so far. The straight way from rest to the side of the head
 * runs through that joint, where the elbow would flip over.
 */
@Component
public final class FoldingStage implements Stage {
    /** The wrist starts to give way this many times its least distance from the shoulder, up, down or aside. */
    private static final double WIDTH = 1.5;

    @Override
    public String id() {
        return "folding";
    }

    @Override
    public Phase phase() {
        return Phase.REFINE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        Step left = arm(paradigm, rig, Side.LEFT);
        Step right = arm(paradigm, rig, Side.RIGHT);
        return (sample, pose) -> {
            left.apply(sample, pose);
            right.apply(sample, pose);
        };
    }

    private static Step arm(Paradigm paradigm, Rig rig, Side side) {
        Settings settings = paradigm.settings().group("folding");
        Skeleton skeleton = rig.skeleton();
        double nearest = settings.number("nearest")
                * (skeleton.offset(Bone.lowerArm(side)).length()
                        + skeleton.offset(Bone.hand(side)).length());
        ContactWeights own = new ContactWeights(side, settings.number("release"));
        ContactWeights others = new ContactWeights(side.other(), settings.number("release"));
        ArmSolver solver = new ArmSolver(skeleton, side, paradigm.settings().group("arm"));
        Vector3d way = new Vector3d();
        return (sample, pose) -> {
            pose.position(Bone.hand(side)).sub(pose.position(Bone.upperArm(side)), way);
            BodyFrame.rotation(pose).transformInverseUnit(way);
            double within = Math.max(0, 1 - (way.x * way.x + way.y * way.y) / (WIDTH * WIDTH * nearest * nearest));
            double lacking = nearest * within * within - way.z;
            if (within == 0 || lacking <= 0) {
                return;
            }
            own.follow(sample, pose);
            others.follow(sample, pose);
            // A wrist that is well behind the shoulder stays there.
            double share = Scalars.smoothstep(-nearest, -0.3 * nearest, way.z)
                    * Scalars.smoothstep(0, 0.3, within)
                    * own.freedom()
                    * (1 - Math.max(own.onOtherArm(), others.onOtherArm()));
            solver.shift(pose, BodyFrame.rotation(pose).transformUnit(way.set(0, 0, share * lacking)));
        };
    }
}
