package mudra.engine.internal.decode;

import java.util.function.IntPredicate;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Settings;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Pose;

/** Blinks and breathing. They depend on the time alone, and leave out every dimension that the clip names. */
final class Life implements Stage.Step {
    /** The multiples of this number spread evenly and never repeat, so blinks seem random. */
    private static final double GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

    /** How far into its period a blink comes, before jitter: late, so that a single sign has none. */
    private static final double BLINK_PHASE = 0.6;

    private final IntPredicate named;
    private final int[] lids;
    private final double blinkEvery;
    private final double jitter;
    private final double closing;
    private final double shut;
    private final double opening;
    private final int chest;
    private final double breathEvery;
    private final double breathDepth;

    /** {@code named} is asked on each frame, since a live feed may name a dimension at any time. */
    Life(Paradigm paradigm, IntPredicate named) {
        this.named = named;
        Settings blink = paradigm.settings().group("life").group("blink");
        lids = blink.words("dimensions").stream().mapToInt(paradigm::indexOf).toArray();
        blinkEvery = blink.number("every");
        jitter = blink.number("jitter");
        closing = blink.number("closing");
        shut = blink.number("shut");
        opening = blink.number("opening");
        Settings breath = paradigm.settings().group("life").group("breath");
        chest = paradigm.indexOf(breath.word("dimension"));
        breathEvery = breath.number("every");
        breathDepth = breath.number("depth");
    }

    @Override
    public void apply(Sample sample, Pose pose) {
        // One lid blinking alone would be a wink.
        if (!namesLid()) {
            double closed = closure(pose.time());
            for (int lid : lids) {
                sample.setValue(lid, sample.value(lid) * (1 - closed) - closed);
            }
        }
        if (!named.test(chest)) {
            sample.setValue(
                    chest,
                    sample.value(chest) + breathDepth * (1 - Math.cos(2 * Math.PI * pose.time() / breathEvery)) / 2);
        }
    }

    private boolean namesLid() {
        for (int lid : lids) {
            if (named.test(lid)) {
                return true;
            }
        }
        return false;
    }

    private double closure(double time) {
        double period = Math.floor(time / blinkEvery);
        double since = time - (period + BLINK_PHASE) * blinkEvery - jitter * ((period + 1) * GOLDEN_RATIO % 1 - 0.5);
        double share =
                Math.max(0, Math.min(1, Math.min(since / closing, (closing + shut + opening - since) / opening)));
        return share * share * (3 - 2 * share);
    }
}
