package mudra.api.paradigm;

import mudra.api.base.Side;
import org.osgi.annotation.versioning.ProviderType;

/** A clip's values and conditions at one time. Indices are those of the {@link Paradigm}. */
@ProviderType
public interface Sample {
    double value(int dimension);

    /** Changes a value for the stages that follow, clamped to its range. Meant for the affect phase. */
    void setValue(int dimension, double value);

    /**
     * Tells how far the clip itself moves the part that has a dimension, around this time: 0 where it leaves the part at
     * its defaults, and 1 where it does not. The share changes smoothly between the two.
     */
    double authored(int dimension);

    double viseme(int index);

    double emotion(int index);

    Gaze gaze();

    ArmSpan arm(Side side);
}
