package mudra.decoder.internal;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Rig;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.ArmPlace;
import mudra.kinematics.ArmSolver;
import org.joml.Vector3d;
import org.osgi.service.component.annotations.Component;

/** Places each wrist from the neck, before anchor and contact. */
@Component
public final class ArmsStage implements Stage {
    @Override
    public String id() {
        return "arms";
    }

    @Override
    public Phase phase() {
        return Phase.DECODE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        return BothSides.of(side -> arm(paradigm, rig, side));
    }

    private static Step arm(Paradigm paradigm, Rig rig, Side side) {
        ArmPlace place = new ArmPlace(paradigm, rig, side);
        ArmSolver solver =
                new ArmSolver(rig.skeleton(), side, paradigm.settings().group("arm"));
        int[] hand =
                ArmDimensions.wrist(side).stream().mapToInt(paradigm::indexOf).toArray();
        int spread = paradigm.indexOf(ArmDimensions.spread(side));
        Vector3d values = new Vector3d();
        Vector3d goal = new Vector3d();
        return (sample, pose) -> {
            values.set(sample.value(hand[0]), sample.value(hand[1]), sample.value(hand[2]));
            double gap = solver.defer(pose, place.goal(pose, values, null, 0, goal), sample.value(spread));
            // The contact stage places an arm with an anchor or a contact again, and notes its own miss.
            if (!sample.arm(side).isRefined()) {
                solver.noteMiss(pose, gap);
            }
        };
    }
}
