package mudra.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.clip.Clip;
import mudra.api.clip.Migration;
import mudra.api.rig.Anatomy;
import mudra.io.json.JsonObject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "migrate",
        description = "Rewrites a clip so that it gives the same pose on a rig under another paradigm.",
        footer = {
            "  mudra migrate old.json --to 2.0 --rig chibi -o new.json",
            "  mudra migrate sign.json --to 2.1 --rig avatar.vrm -o new.json --json"
        })
final class MigrateCommand implements JobTask {
    @Mixin
    ClipArguments inputs;

    @Option(names = "--to", paramLabel = "PARADIGM", required = true, description = "The paradigm to write for.")
    String target;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The new clip (.json, .csv).")
    Path output;

    @Mixin
    RigArguments rig;

    @Option(names = "--json", description = "Print the report as JSON, in metres.")
    boolean asJson;

    @Override
    public void run(Job job, Console console) throws IOException {
        Clip clip = inputs.read(job);
        Anatomy body = rig.read(job);
        Migration migration = job.migrate(clip, target, body);
        job.formats().write(migration.clip(), body, FrameRate.DEFAULT, output);
        DifferenceReport report =
                new DifferenceReport(clip.paradigm(), migration.clip().paradigm(), migration.difference());
        if (asJson) {
            console.json(report.addTo(new JsonObject().put("rig", body.name()))
                    .put("dropped", migration.dropped())
                    .put("clamped", migration.clamped())
                    .put("gainedStages", migration.gainedStages())
                    .put("lostStages", migration.lostStages()));
        } else {
            DifferenceReport.print(body, Stream.of(report), console);
        }
    }
}
