package mudra.fuzz.use;

import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.MudraException;
import mudra.api.base.Problem;
import mudra.api.base.Source;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import mudra.fuzz.use.Target.Trial;

/** Files that define a paradigm or a 3D body. */
final class DefinitionUses {
    private DefinitionUses() {}

    static void validate(Job job, Source source) {
        List<Problem> problems = job.formats().validate(source);
        if (!problems.isEmpty()) {
            throw new MudraException(problems);
        }
    }

    static void paradigm(Trial trial) {
        validate(trial.job(), Source.of(trial.file()));
    }

    static void model(Trial trial) {
        Job job = trial.job();
        Anatomy body = job.rigs().anatomy(ModelFile.of(trial.file()));
        Promises.canSign(job, body);
        // An export reads parts of the model that signing does not.
        for (String name : List.of("out.glb", "out.vrma", "out.bvh")) {
            job.formats().write(Promises.sign(job), body, new FrameRate(2, 1), name, OutputStream.nullOutputStream());
        }
    }

    static void points(Trial trial) {
        Job job = trial.job();
        Promises.canSign(job, job.rigs().withPoints(job.anatomy("reference"), Source.of(trial.file())));
    }

    static void bones(Trial trial) {
        Source model = Source.of(Targets.ROOT.resolve("tests/fuzz/seeds/gltf/stick.gltf"));
        Promises.canSign(
                trial.job(), trial.job().rigs().anatomy(new ModelFile(model, Optional.of(Source.of(trial.file())))));
    }
}
