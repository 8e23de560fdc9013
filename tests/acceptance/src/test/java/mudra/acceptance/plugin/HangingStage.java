package mudra.acceptance.plugin;

import java.io.File;
import java.util.Map;
import java.util.concurrent.Semaphore;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Rig;

/** A stage that passes the probe, and later hangs or fails as its component's properties say. */
public final class HangingStage implements Stage {
    private final String id;
    private final String behaviour;
    private final File trigger;

    public HangingStage(Map<String, Object> properties) {
        id = String.valueOf(properties.get("id"));
        behaviour = String.valueOf(properties.get("behaviour"));
        trigger = new File(String.valueOf(properties.get("trigger")));
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Stage.Phase phase() {
        return Stage.Phase.GAZE;
    }

    @Override
    public Stage.Step bind(Paradigm paradigm, Rig rig) {
        if (behaviour.equals("spins-in-bind")) {
            spin();
        }
        return (sample, pose) -> {
            if (behaviour.equals("blocks")) {
                block();
            } else if (behaviour.equals("gives-nan") && pose.time() > 1) {
                pose.addMorph(0, Double.NaN);
            } else if (behaviour.equals("spins")
                    || (behaviour.equals("spins-in-writer")
                            && Thread.currentThread().getName().startsWith("mudra-frames"))) {
                spin();
            }
        };
    }

    /** Ignores interrupts. Deleting the trigger gives the core back to the other tests. */
    private void spin() {
        while (trigger.exists()) {
            Thread.onSpinWait();
        }
    }

    private void block() {
        try {
            if (trigger.exists()) {
                new Semaphore(0).acquire();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
