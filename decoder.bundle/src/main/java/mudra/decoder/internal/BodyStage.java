package mudra.decoder.internal;

import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Rig;
import org.osgi.service.component.annotations.Component;

/** Turns the trunk along the spine, and the head on the chest. */
@Component
public final class BodyStage implements Stage {
    @Override
    public String id() {
        return "body";
    }

    @Override
    public Phase phase() {
        return Phase.DECODE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        ChainTurn trunk = new ChainTurn(
                paradigm, rig.skeleton(), paradigm.settings().group("spine"), "b_twist", "b_bend", "b_lean");
        ChainTurn head = new ChainTurn(
                paradigm, rig.skeleton(), paradigm.settings().group("neck"), "h_yaw", "h_pitch", "h_roll");
        return (sample, pose) -> {
            trunk.apply(sample, pose);
            head.apply(sample, pose);
        };
    }
}
