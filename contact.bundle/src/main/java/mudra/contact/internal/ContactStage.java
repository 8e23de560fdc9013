package mudra.contact.internal;

import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Rig;
import org.osgi.service.component.annotations.Component;

/** Anchor and contact. They are one stage, since an arm's goal between two keys may blend one with the other. */
@Component
public final class ContactStage implements Stage {
    @Override
    public String id() {
        return "contact";
    }

    @Override
    public Phase phase() {
        return Phase.REFINE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        RefinedArms arms = new RefinedArms(paradigm, rig);
        return (sample, pose) -> {
            arms.solve(sample, pose);
            arms.noteGaps(sample, pose);
        };
    }
}
