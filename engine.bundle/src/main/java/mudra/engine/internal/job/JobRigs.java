package mudra.engine.internal.job;

import mudra.api.Rigs;
import mudra.api.base.Source;
import mudra.api.paradigm.Paradigm;
import mudra.api.puppet.Look;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import mudra.api.rig.Rig;
import mudra.engine.internal.body.Bodies;
import mudra.engine.internal.body.PointsFile;

/** Reads and calibrates bodies in a job's plan. */
record JobRigs(Bodies bodies) implements Rigs {
    @Override
    public Anatomy anatomy(ModelFile model) {
        return bodies.read(model);
    }

    @Override
    public Anatomy anatomy(Look look) {
        return bodies.dress(look).anatomy();
    }

    @Override
    public Anatomy withPoints(Anatomy anatomy, Source points) {
        return anatomy.withPoints(PointsFile.FORMAT.read(
                points, calibrate(anatomy, Paradigm.DEFAULT_ID).anatomy(), bodies.notes()));
    }

    @Override
    public Rig calibrate(Anatomy anatomy, String paradigm) {
        return bodies.plan().pipeline(paradigm, "").calibrate(anatomy);
    }
}
