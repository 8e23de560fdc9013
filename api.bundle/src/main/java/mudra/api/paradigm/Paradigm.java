package mudra.api.paradigm;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** A versioned contract: the dimensions of a pose, and the constants with which stages decode them. Immutable. */
@ProviderType
public interface Paradigm {
    /** The paradigm of a clip that names none. */
    String DEFAULT_ID = "2.0";

    /** The paradigm of the clips that Mudra itself makes. */
    String WRITTEN_ID = "2.2";

    /** Returns {@code major.minor}, or {@code name@major.minor} for a studio's own. */
    String id();

    /** Returns the dimensions, in the order of their indices. */
    List<Dimension> dimensions();

    /** Returns a dimension's index, or −1. */
    int find(String dimensionId);

    /**
     * Returns the index of a dimension that must be there.
     *
     * @throws mudra.api.base.MudraException if it is not
     */
    int indexOf(String dimensionId);

    List<Condition> conditions();

    /** Returns the viseme ids, in the order of their indices. */
    List<String> visemes();

    /** Returns the names of the emotions, in the order of their indices. */
    List<String> emotions();

    /** Returns every morph that a stage may drive, in the order of their indices. */
    List<String> morphs();

    Settings settings();

    /** Returns the numbers in the settings that may be tuned, with their present values. */
    List<Tunable> tunables();
}
