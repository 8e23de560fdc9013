package mudra.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.PluginStatus;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.api.puppet.Look;
import mudra.cli.internal.batch.BatchOptions;
import mudra.cli.internal.batch.BatchReport;
import mudra.cli.internal.batch.BatchRun;
import mudra.cli.internal.batch.Fingerprint;
import mudra.cli.internal.batch.SoftwareFingerprint;
import mudra.io.file.Endings;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "batch",
        description =
                "Draws each sign of folders, files or a manifest, with a report and a gallery. It skips what is up to date.",
        modelTransformer = BatchCommand.NoCaptionsFile.class,
        footer = {
            "  mudra batch examples/clips -o gallery",
            "  mudra batch dictionary.sigml --format mp4 --look chibi --size 480x480 -o site",
            "  mudra batch manifest.csv --threads 4 --json -o out"
        })
final class BatchCommand implements Task {
    /** The report has the rest. */
    private static final int MOST_ERRORS_SHOWN = 20;

    @Spec
    CommandSpec command;

    @Parameters(
            paramLabel = "INPUT",
            arity = "1..*",
            description =
                    "Folders, files of one or many signs, or a CSV manifest with the columns input, sign, look, paradigm and output.")
    List<Path> inputs;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder for the outputs, index.html, report.csv and report.json.")
    Path output;

    @Option(
            names = "--format",
            paramLabel = "ENDING",
            description = "gif (default), apng, mp4, webm, mov, png or atlas.json.")
    String format = "gif";

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many signs are drawn at once (default: one for each core).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print the report as JSON instead of a summary.")
    boolean asJson;

    @Option(
            names = "--paradigm",
            paramLabel = "ID",
            description = "Take the numbers under this paradigm, unless a manifest's row names one.")
    String paradigm = "";

    @Mixin
    SignChoice choice;

    @Mixin
    JoinArguments arranging;

    @Mixin
    FilmArguments filming;

    private int failures;

    /** One file cannot hold the captions of many films. */
    static final class NoCaptionsFile implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            return spec.remove(spec.findOption("--captions-file"));
        }
    }

    @Override
    public int run(Mudra mudra, Console console) throws IOException {
        if (threads < 1) {
            throw new ParameterException(command.commandLine(), "--threads must be 1 or more");
        }
        List<Note> notes = new CopyOnWriteArrayList<>();
        BatchReport report;
        try (TerminalProgress progress = console.progress("Drawing");
                Job job = mudra.job(note -> {
                    notes.add(note);
                    console.add(note);
                })) {
            report = new BatchRun(job, notes, recipe(mudra, job), progress, error -> {
                        if (++failures <= MOST_ERRORS_SHOWN) {
                            console.error(error);
                        }
                    })
                    .run(inputs, output, threads);
        }
        if (failures > MOST_ERRORS_SHOWN) {
            console.error(failures - MOST_ERRORS_SHOWN + " more failed; see the report.");
        }
        if (asJson) {
            console.json(report::writeJson);
        } else {
            console.println(report.summary());
        }
        return report.succeeded() ? 0 : CommandLineApplication.FAILED;
    }

    /** What would fail every item is refused here, before the folder is touched. */
    private BatchOptions recipe(Mudra mudra, Job job) {
        String ending = Endings.dotted(format);
        List<String> endings = Endings.ofFilms(job);
        if (!endings.contains(ending)) {
            throw new ParameterException(
                    command.commandLine(),
                    "unknown format " + Text.quote(format) + ". "
                            + Spelling.suggest(
                                    format,
                                    endings.stream()
                                            .map(known -> known.substring(1))
                                            .toList()));
        }
        var unused = filming.target(output);
        String look = filming.look == null ? Look.DEFAULT.body() : filming.look;
        try (Job trial = job.fork(Notes.IGNORED)) {
            trial.looks().files(trial.look(look));
            if (!paradigm.isEmpty()) {
                trial.paradigm(paradigm);
            }
            if (arranging.face != null) {
                trial.read(arranging.source(arranging.face));
            }
        }
        return new BatchOptions(
                ending,
                choice.wanted,
                look,
                paradigm,
                arranging::source,
                SignChoice::find,
                arranging::apply,
                filming::options,
                filming::target,
                fingerprint(mudra));
    }

    /** Takes every option of filming as it is declared, so that a new one cannot be forgotten. */
    private String fingerprint(Mudra mudra) {
        CommandLineApplication.Root root =
                (CommandLineApplication.Root) command.root().userObject();
        Fingerprint print = new Fingerprint()
                .text(new TreeMap<>(root.tuned).toString())
                .text(SoftwareFingerprint.fingerprint(mudra.plugins().stream()
                        .filter(plugin -> plugin.state() == PluginStatus.State.LIVE)
                        .map(plugin -> Path.of(root.plugins, plugin.file()))
                        .toList()));
        for (OptionSpec option :
                Objects.requireNonNull(command.mixins().get("filming")).options()) {
            Object value = option.getValue();
            if (value instanceof Path file) {
                print.text(option.longestName()).file(file);
            } else if (!option.longestName().equals("--look")) {
                print.text(option.longestName() + "=" + value);
            }
        }
        return print.hex();
    }
}
