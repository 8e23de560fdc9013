package mudra.contact.internal;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;

/** Places both arms by their anchors and contacts, each after the one that it follows. */
public final class RefinedArms {
    private final RefinedArm left;
    private final RefinedArm right;

    public RefinedArms(Paradigm paradigm, Rig rig) {
        left = new RefinedArm(paradigm, rig, Side.LEFT);
        right = new RefinedArm(paradigm, rig, Side.RIGHT);
    }

    public void solve(Sample sample, Pose pose) {
        if (!left.followsOtherArm(sample)) {
            left.solve(sample, pose, true);
            right.solve(sample, pose, true);
        } else {
            if (right.followsOtherArm(sample)) {
                left.solve(sample, pose, false);
            }
            right.solve(sample, pose, true);
            left.solve(sample, pose, true);
        }
    }

    void noteGaps(Sample sample, Pose pose) {
        left.noteGap(sample, pose);
        right.noteGap(sample, pose);
    }
}
