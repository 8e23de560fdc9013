package mudra.decoder.internal;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.rig.RigPoint;
import mudra.kinematics.MorphDrive;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.osgi.service.component.annotations.Component;

/** Turns the eyes in the head. It runs last, so that a gaze at a hand aims where that hand ends up. */
@Component
public final class GazeStage implements Stage {
    @Override
    public String id() {
        return "gaze";
    }

    @Override
    public Phase phase() {
        return Phase.GAZE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        return BothSides.of(side -> new Eye(paradigm, rig, side));
    }

    private static final class Eye implements Step {
        private final Side side;
        private final RigPoint eye;
        private final RigPoint leftPalm;
        private final RigPoint rightPalm;
        private final double maxYaw;
        private final double maxPitch;
        private final double glance;
        private final boolean onViewer;
        private final int lookIn;
        private final int lookOut;
        private final int lookUp;
        private final int lookDown;
        private final Vector3d from = new Vector3d();
        private final Vector3d sight = new Vector3d();
        private final Quaterniond turn = new Quaterniond();

        Eye(Paradigm paradigm, Rig rig, Side side) {
            this.side = side;
            eye = rig.skeleton().has(Bone.eye(side))
                    ? new RigPoint("eye", Bone.eye(side), new Vector3d(), false)
                    : rig.point(side.id("eye"));
            leftPalm = rig.point("palm_l");
            rightPalm = rig.point("palm_r");
            Settings gaze = paradigm.settings().group("gaze");
            maxYaw = Math.toRadians(gaze.number("maxYaw"));
            maxPitch = Math.toRadians(gaze.number("maxPitch"));
            glance = gaze.number("glance");
            onViewer = gaze.names().contains("onViewer") && gaze.number("onViewer") != 0;
            lookIn = MorphDrive.indexOf(paradigm, "eyeLookIn" + MorphDrive.suffix(side));
            lookOut = MorphDrive.indexOf(paradigm, "eyeLookOut" + MorphDrive.suffix(side));
            lookUp = MorphDrive.indexOf(paradigm, "eyeLookUp" + MorphDrive.suffix(side));
            lookDown = MorphDrive.indexOf(paradigm, "eyeLookDown" + MorphDrive.suffix(side));
        }

        @Override
        public void apply(Sample sample, Pose pose) {
            switch (sample.gaze()) {
                case FRONT -> {
                    if (onViewer) {
                        lookAlong(pose, sight.set(0, 0, 1));
                    }
                }
                case LEFT -> look(pose, glance, 0);
                case RIGHT -> look(pose, -glance, 0);
                case UP -> look(pose, 0, -glance);
                case DOWN -> look(pose, 0, glance);
                case HAND_L -> lookAt(pose, leftPalm);
                case HAND_R -> lookAt(pose, rightPalm);
            }
        }

        private void lookAt(Pose pose, RigPoint target) {
            lookAlong(pose, pose.position(target, sight).sub(pose.position(eye, from)));
        }

        /** The direction is in the avatar's frame, and is overwritten. */
        private void lookAlong(Pose pose, Vector3d sight) {
            pose.rotation(Bone.HEAD).transformInverseUnit(sight);
            // A hand behind the eyes is looked at as if in front, so that they do not flick from side to side.
            double yaw = Math.atan2(sight.x, Math.abs(sight.z));
            double pitch = Math.atan2(-sight.y, Math.sqrt(sight.x * sight.x + sight.z * sight.z));
            look(pose, Math.max(-1, Math.min(1, yaw / maxYaw)), Math.max(-1, Math.min(1, pitch / maxPitch)));
        }

        /** Both are shares of the eye's range. */
        private void look(Pose pose, double leftward, double downward) {
            pose.addMorph(leftward * side.sign() > 0 ? lookOut : lookIn, Math.abs(leftward));
            pose.addMorph(downward > 0 ? lookDown : lookUp, Math.abs(downward));
            pose.deferLocalRotation(Bone.eye(side), turn.rotationYXZ(leftward * maxYaw, downward * maxPitch, 0));
        }
    }
}
