package mudra.contact.internal.posture;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.contact.internal.RefinedArms;
import mudra.kinematics.ArmSolver;
import mudra.kinematics.HandGeometry;
import mudra.kinematics.WristRange;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.osgi.service.component.annotations.Component;

/**
 * Eases a hand whose wrist would bend further than a person's can. It runs before the contact stage, which then closes the
 * contacts of the eased hand.
 */
@Component
public final class WristsStage implements Stage {
    private static final Vector3dc STILL = new Vector3d();

    @Override
    public String id() {
        return "wrists";
    }

    @Override
    public Phase phase() {
        return Phase.REFINE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        RefinedArms arms = new RefinedArms(paradigm, rig);
        Step left = wrist(paradigm, rig, Side.LEFT);
        Step right = wrist(paradigm, rig, Side.RIGHT);
        return (sample, pose) -> {
            arms.solve(sample, pose);
            left.apply(sample, pose);
            right.apply(sample, pose);
        };
    }

    private static Step wrist(Paradigm paradigm, Rig rig, Side side) {
        Settings degrees = paradigm.settings().group("wrists");
        WristRange range = new WristRange(
                new WristRange.Limit(degrees.number("easySideways"), degrees.number("mostSideways")),
                new WristRange.Limit(degrees.number("easyBend"), degrees.number("mostBend")),
                degrees.number("mostRelief"));
        HandGeometry geometry = new HandGeometry(rig.anatomy(), side);
        ArmSolver solver =
                new ArmSolver(rig.skeleton(), side, paradigm.settings().group("arm"));
        Bone hand = Bone.hand(side);
        Quaterniond palm = new Quaterniond();
        Quaterniond relief = new Quaterniond();
        Vector3d forearm = new Vector3d();
        return (sample, pose) -> {
            pose.position(hand).sub(pose.position(Bone.lowerArm(side)), forearm);
            if (range.relief(geometry.palm(pose, palm), forearm, relief)) {
                pose.deferRotation(hand, relief.mul(pose.rotation(hand)));
                // The forearm takes the hand's new twist.
                solver.shift(pose, STILL);
            }
        };
    }
}
