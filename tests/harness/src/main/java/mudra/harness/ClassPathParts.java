package mudra.harness;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.ClipReader;
import mudra.api.paradigm.Calibrator;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Rig;
import mudra.engine.internal.job.PlanJob;
import mudra.engine.internal.plan.Plans;
import mudra.engine.internal.plan.Supplied;
import org.osgi.framework.Version;

/**
 * Gives the engine the components and the content folders on the class path, as Felix does with bundles.
 *
 * <p>Maven allows no cycle, so a module's tests cannot see a module whose tests need it. A stage that is missing for
 * that reason does nothing here, and {@link PlainKeyReader} replaces a missing clip reader.
 */
final class ClassPathParts {
    private static final List<String> CONTENT = List.of("paradigms", "handshapes", "lexicon", "wardrobe");
    private static final Pattern MISSING = Pattern.compile("the (stage|calibrator) (\\S+) from (\\S+) .*");
    private static final Plans PLANS = new Plans();

    static {
        try {
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
                addModule(Path.of(entry));
            }
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        addMissing();
    }

    private ClassPathParts() {}

    static Job job(Notes notes) {
        return new PlanJob(PLANS.lease(), notes);
    }

    private static void addModule(Path entry) throws IOException, ReflectiveOperationException {
        Path root =
                Files.isRegularFile(entry) ? FileSystems.newFileSystem(entry).getPath("/") : entry;
        for (String kind : CONTENT) {
            if (Files.isDirectory(root.resolve(kind))) {
                add(new Folder(kind, root.resolve(kind), filesIn(root.resolve(kind))), kind);
            }
        }
        for (String file : filesIn(root.resolve("mudra"))) {
            if (!file.matches("(engine|harness)/.*") && isComponent(root.resolve("mudra/" + file))) {
                Class<?> type =
                        Class.forName("mudra." + file.replace(".class", "").replace('/', '.'));
                add(type.getConstructor().newInstance(), file.substring(0, file.indexOf('/')));
            }
        }
    }

    /** The annotation is kept in the class file, but reflection cannot see it. */
    private static boolean isComponent(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1).contains("/annotations/Component;");
    }

    private static void addMissing() {
        try (Plans.Lease lease = PLANS.lease()) {
            if (lease.plan().all(ClipReader.class).stream()
                    .noneMatch(reader -> reader.getClass().getName().startsWith("mudra.format.clip."))) {
                add(new PlainKeyReader(), "harness");
            }
            lease.plan().statuses().stream()
                    .flatMap(status -> status.waitingFor().stream())
                    .distinct()
                    .map(MISSING::matcher)
                    .filter(Matcher::matches)
                    .forEach(part -> add(
                            part.group(1).equals("stage")
                                    ? new IdleStage(part.group(2))
                                    : new MissingCalibrator(part.group(2)),
                            part.group(3).replace("mudra.", "")));
        }
    }

    private static void add(Object part, String module) {
        PLANS.add(new Supplied<>(part, "mudra." + module, new Version(1, 0, 0), 0));
    }

    private static List<String> filesIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    private record Folder(String kind, Path root, List<String> files) implements Content {
        @Override
        public Source file(String path) {
            try {
                return Source.of(kind + "/" + path, Files.readAllBytes(root.resolve(path)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private record IdleStage(String id) implements Stage {
        @Override
        public Phase phase() {
            return Phase.DECODE;
        }

        @Override
        public Step bind(Paradigm paradigm, Rig rig) {
            return (sample, pose) -> {};
        }
    }

    private record MissingCalibrator(String id) implements Calibrator {
        @Override
        public Rig calibrate(Anatomy anatomy, Paradigm paradigm) {
            throw new IllegalStateException("this test needs mudra-calibration on its class path");
        }
    }
}
