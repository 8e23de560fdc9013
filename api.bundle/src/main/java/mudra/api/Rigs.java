package mudra.api;

import mudra.api.base.Source;
import mudra.api.puppet.Look;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import mudra.api.rig.Rig;
import org.osgi.annotation.versioning.ProviderType;

/** The bodies that a job reads and calibrates. */
@ProviderType
public interface Rigs {
    /** Reads a 3D avatar. */
    Anatomy anatomy(ModelFile model);

    /** Returns the body of a look, as it is drawn. */
    Anatomy anatomy(Look look);

    /** Returns a body with the points of a {@code mudra-points/1} file in place of its own. */
    Anatomy withPoints(Anatomy anatomy, Source points);

    Rig calibrate(Anatomy anatomy, String paradigm);
}
