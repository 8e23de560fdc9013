package mudra.puppet.internal.fit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.Side;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Bone;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import mudra.kinematics.ReferenceHand;
import mudra.puppet.internal.format.BodyShape;
import mudra.puppet.internal.format.BoneNames;
import mudra.puppet.internal.format.Oval;
import mudra.puppet.internal.format.Wearable;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes the skeleton and the skin points of a dressed body. */
public final class AnatomyBuilder {
    /** An eyeball's centre lies at this share of the face's depth. */
    private static final double EYE_DEPTH = 0.8;

    private AnatomyBuilder() {}

    public static Anatomy anatomy(Outfit outfit) {
        BodyShape body = outfit.figure();
        Map<Bone, Vector3dc> joints = new EnumMap<>(Bone.class);
        BoneNames.ALL.forEach(name -> Bone.named(name)
                .ifPresent(bone -> joints.put(bone, body.joint(name).position())));
        double handScale = body.handScale() * outfit.look().handScale();
        List<RigPoint> points = new ArrayList<>();
        for (Side side : Side.BOTH) {
            // However the arms are drawn, the skeleton holds them straight out.
            Vector3d shoulder = body.joint(Bone.upperArm(side)).position();
            Vector3d drawnElbow = body.joint(Bone.lowerArm(side)).position();
            Vector3d elbow = new Vector3d(shoulder).add(side.sign() * shoulder.distance(drawnElbow), 0, 0);
            Vector3d wrist = new Vector3d(elbow)
                    .add(
                            side.sign()
                                    * drawnElbow.distance(
                                            body.joint(Bone.hand(side)).position()),
                            0,
                            0);
            joints.put(Bone.lowerArm(side), elbow);
            joints.put(Bone.hand(side), wrist);
            joints.putAll(ReferenceHand.joints(side, wrist, handScale));
            points.addAll(ReferenceHand.tips(side, handScale));
            Fit eye = outfit.fit(outfit.body(), Bone.eye(side).vrmName());
            joints.put(
                    Bone.eye(side),
                    new Vector3d(
                            eye.toX(),
                            eye.toY(),
                            body.joint(Bone.HEAD).z() + EYE_DEPTH * body.head().surface(eye.toX(), eye.toY())));
        }
        Skeleton skeleton = new Skeleton(joints);
        for (Wearable wearable : outfit.wearables()) {
            wearable.points().forEach(point -> points.add(onSkin(outfit, wearable, point, skeleton)));
        }
        return new Anatomy(outfit.look().body(), skeleton, points, List.of());
    }

    private static RigPoint onSkin(Outfit outfit, Wearable wearable, Wearable.Point point, Skeleton skeleton) {
        Fit fit = outfit.fit(wearable, point.bone());
        Bone bone = BoneNames.carrier(point.bone());
        double x = fit.x(point.x());
        double y = fit.y(point.y());
        Oval form = bone == Bone.HEAD ? outfit.figure().head() : outfit.figure().trunk();
        double z = point.z().orElse(skeleton.position(bone).z() + form.surface(x, y)) + point.lift() * fit.scaleX();
        return skeleton.point(point.name(), bone, new Vector3d(x, y, z), false);
    }
}
