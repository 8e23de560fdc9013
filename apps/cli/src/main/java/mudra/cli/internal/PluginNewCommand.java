package mudra.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mudra.api.Mudra;
import mudra.api.base.MudraException;
import mudra.io.file.AtomicOutput;
import mudra.io.text.Bundled;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Writes a Maven project with a paradigm, its stage and a Pax Exam test.",
        footer = "  mudra plugin new my-studio")
final class PluginNewCommand implements Task {
    /** Each template, and its path in the project. */
    private static final Map<String, String> FILES = Map.of(
            "pom.xml", "pom.xml",
            "bnd.bnd", "bnd.bnd",
            "README.md", "README.md",
            "gitignore", ".gitignore",
            "slide.json", "clips/slide.json",
            "paradigm.json", "src/main/resources/paradigms/{{id}}@1.0.paradigm.json",
            "HeadSlideStage.java", "src/main/java/studio/plugin/HeadSlideStage.java",
            "HeadSlideIT.java", "src/test/java/studio/plugin/HeadSlideIT.java");

    @Parameters(paramLabel = "NAME", description = "A new or empty folder. The plugin is named after it.")
    Path folder;

    @Override
    public int run(Mudra mudra, Console console) throws IOException {
        String id = id();
        write(id);
        console.println("Wrote " + folder + ", with the paradigm " + id + "@1.0.");
        console.println("To build it you need a JDK, Maven, and Mudra's Maven artifacts, which a package lacks.");
        console.println(
                "Run 'mvn -Dquick install' once in a clone of Mudra's source, then 'mvn verify' in " + folder + ".");
        return 0;
    }

    /** Names the plugin after its folder: "Café Signs" gives cafe-signs. */
    private String id() {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        String id = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        if (id.isEmpty() || folder.toString().isEmpty()) {
            throw new MudraException(
                    folder.toString(),
                    "this name gives no id for a paradigm",
                    "Put Latin letters or digits in it, as in my-studio.");
        }
        return id;
    }

    /** Writes all of the project, or nothing. */
    private void write(String id) {
        try {
            requireEmpty();
            try (AtomicOutput output = new AtomicOutput(folder.resolve("pom.xml"))) {
                for (Map.Entry<String, String> file : FILES.entrySet()) {
                    Path path = Path.of(fill(id, file.getValue()));
                    Path parent = path.getParent();
                    Files.writeString(
                            parent == null
                                    ? output.stage(path.toString())
                                    : output.stageFolder(parent).resolve(path.getFileName()),
                            fill(id, Bundled.text(PluginNewCommand.class, "/plugin-template/" + file.getKey())));
                }
                output.commit();
            }
        } catch (IOException e) {
            throw MudraException.ofIo(folder.toString(), "write", e);
        }
    }

    private void requireEmpty() throws IOException {
        boolean taken = Files.exists(folder);
        if (Files.isDirectory(folder)) {
            try (Stream<Path> entries = Files.list(folder)) {
                taken = entries.findAny().isPresent();
            }
        }
        if (taken) {
            throw new MudraException(
                    folder.toString(), "this already exists, and is not an empty folder", "Choose another name.");
        }
    }

    private static String fill(String id, String text) {
        return text.replace("{{id}}", id).replace("{{version}}", System.getProperty("mudra.version", "1.0.0"));
    }
}
