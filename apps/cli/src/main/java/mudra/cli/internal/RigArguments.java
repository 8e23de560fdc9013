package mudra.cli.internal;

import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.puppet.Look;
import mudra.api.rig.Anatomy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which body a clip plays on. */
final class RigArguments {
    @Option(
            names = "--rig",
            paramLabel = "RIG",
            converter = NameOrFile.class,
            description = "reference (default), a built-in body such as signer, or a .glb, .gltf or .vrm file.")
    @Nullable
    String rig;

    @Option(
            names = "--look",
            paramLabel = "LOOK",
            converter = NameOrFile.class,
            description = "Use the body of this look, as it is drawn.")
    @Nullable
    String look;

    @Mixin
    RigFileArguments files;

    Anatomy read(Job job) {
        return read(job, rig, look, files);
    }

    static Anatomy read(Job job, @Nullable String rig, @Nullable String look, RigFileArguments files) {
        if (look == null) {
            return files.read(job, rig == null ? "reference" : rig);
        }
        Look dressed = job.look(look);
        if (rig != null && !rig.equalsIgnoreCase(dressed.body())) {
            throw new MudraException(
                    look,
                    "the look's body is " + dressed.body() + ", but --rig asks for " + rig,
                    "Leave out one of the two options.");
        }
        return files.read(job, dressed);
    }
}
