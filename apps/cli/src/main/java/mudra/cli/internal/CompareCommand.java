package mudra.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.clip.Clip;
import mudra.api.puppet.Look;
import mudra.api.rig.Anatomy;
import mudra.api.video.FilmOptions;
import mudra.io.json.JsonObject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = {
            "Draws the input under several paradigms side by side, and prints how far the wrists differ.",
            "--size is that of the whole picture; without it, each panel is 720x720."
        },
        footer = {
            "  mudra compare sign.json --paradigm 1.0 --paradigm 2.0 --look chibi -o both.gif",
            "  mudra compare sign.json --paradigm 1.0 --paradigm 2.0 --paradigm 2.1 --at 0.5 -o all.png --json"
        })
final class CompareCommand implements JobTask {
    @Spec
    CommandSpec command;

    @Mixin
    SignArguments signs;

    @Option(
            names = "--paradigm",
            paramLabel = "ID",
            required = true,
            description = "Give two or more. The others are measured against the first.")
    List<String> paradigms;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "Anything that render writes.")
    Path output;

    @Option(names = "--migrate", description = "Migrate the input to each paradigm, instead of keeping its numbers.")
    boolean migrates;

    @Option(
            names = "--rig",
            paramLabel = "RIG",
            converter = NameOrFile.class,
            description =
                    "Measure on this rig (default: the body that is drawn). A built-in body is drawn too, unless --look names another.")
    @Nullable
    String rig;

    @Option(names = "--json", description = "Print the differences as JSON, in metres.")
    boolean asJson;

    @Mixin
    FilmArguments filming;

    @Override
    public void run(Job job, Console console) throws IOException {
        if (paradigms.size() < 2) {
            throw new ParameterException(command.commandLine(), "compare needs --paradigm at least twice");
        }
        filming.check(job, output);
        Anatomy body = body(job);
        List<Clip> clips = clips(job, body);
        Clip first = clips.get(0);
        List<DifferenceReport> reports = clips.stream()
                .skip(1)
                .map(other ->
                        new DifferenceReport(first.paradigm(), other.paradigm(), job.difference(first, other, body)))
                .toList();
        filming.write(job, first, options -> job.sideBySide(clips, widened(options)), output, console);
        if (asJson) {
            Stream<JsonObject> differences = reports.stream().map(report -> report.addTo(new JsonObject()));
            console.json(new JsonObject().put("rig", body.name()).put("differences", differences));
        } else {
            DifferenceReport.print(body, reports.stream(), console);
        }
    }

    private List<Clip> clips(Job job, Anatomy body) {
        if (migrates) {
            Clip clip = signs.read(job, null);
            return paradigms.stream()
                    .map(id -> job.migrate(clip, id, body).clip())
                    .toList();
        }
        Clip clip = signs.read(job, paradigms.get(0));
        return paradigms.stream()
                .map(id -> clip.withParadigm(job.paradigm(id).id()))
                .toList();
    }

    private Anatomy body(Job job) {
        if (rig == null) {
            return job.rigs().anatomy(filming.look == null ? Look.DEFAULT : job.look(filming.look));
        }
        Anatomy measured = job.anatomy(rig);
        if (filming.look == null
                && job.wardrobe().stream()
                        .anyMatch(entry -> entry.isBody() && entry.id().equals(rig))) {
            filming.look = rig;
        } else {
            job.notes().add(rig, "the figures are for this rig, but the picture shows the look's own body");
        }
        return measured;
    }

    private FilmOptions widened(FilmOptions options) {
        return command.commandLine().getParseResult().hasMatchedOption("--size")
                ? options
                : options.withSize(options.width() * paradigms.size(), options.height());
    }
}
