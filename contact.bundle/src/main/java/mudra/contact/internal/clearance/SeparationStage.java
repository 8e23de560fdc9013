package mudra.contact.internal.clearance;

import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Rig;
import org.osgi.service.component.annotations.Component;

/** Keeps each hand out of the other hand and its forearm, and crossed wrists out of each other. */
@Component
public final class SeparationStage implements Stage {
    @Override
    public String id() {
        return "separation";
    }

    @Override
    public Phase phase() {
        return Phase.REFINE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        return new Separation(paradigm, rig);
    }
}
