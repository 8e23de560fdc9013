package mudra.contact.internal.posture;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Bone;
import mudra.api.rig.Rig;
import mudra.contact.internal.RefinedArms;
import org.osgi.service.component.annotations.Component;

/**
 * Moves the shoulders, and lets them, the trunk and the head go with the hands. It places the arms once to see where the
 * hands go, and leaves it to the contact stage to place them on the body as it then stands.
 */
@Component
public final class PostureStage implements Stage {
    @Override
    public String id() {
        return "posture";
    }

    @Override
    public Phase phase() {
        return Phase.REFINE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        Settings posture = paradigm.settings().group("posture");
        RefinedArms arms = new RefinedArms(paradigm, rig);
        HandPlaces hands = new HandPlaces(paradigm, rig);
        Shoulder left = new Shoulder(paradigm, rig, Side.LEFT);
        Shoulder right = new Shoulder(paradigm, rig, Side.RIGHT);
        Response trunk = new Response(posture.group("trunk"));
        Response slide = new Response(posture.group("slide"));
        Response head = new Response(posture.group("head"));
        int trunkValue = paradigm.indexOf("b_twist");
        int headValue = paradigm.indexOf("h_yaw");
        boolean hasNeck = rig.skeleton().has(Bone.NECK);
        return (sample, pose) -> {
            arms.solve(sample, pose);
            hands.follow(pose);
            left.apply(sample, pose, hands);
            right.apply(sample, pose, hands);
            trunk.turn(pose, Bone.SPINE, hands, 1 - sample.authored(trunkValue));
            double free = 1 - sample.authored(headValue);
            if (hasNeck) {
                // The head turns back by as much as the neck leans, so it shifts and stays level.
                slide.turn(pose, Bone.NECK, hands, free);
                slide.turn(pose, Bone.HEAD, hands, -free);
            }
            head.turn(pose, Bone.HEAD, hands, free);
        };
    }
}
