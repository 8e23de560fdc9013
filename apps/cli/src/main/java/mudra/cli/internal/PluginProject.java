package mudra.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.io.file.AtomicOutput;
import mudra.io.text.Bundled;

/**
 * A new plugin's files, from the templates in this bundle.
 *
 * @param id names its artifact, its bundle and its paradigm
 */
record PluginProject(Path folder, String id) {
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

    /** Names the plugin after its folder: "Café Signs" gives cafe-signs. */
    static PluginProject in(Path folder) {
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
        return new PluginProject(folder, id);
    }

    /** Writes all of the project, or nothing. */
    void write() {
        try {
            requireEmpty();
            try (AtomicOutput output = new AtomicOutput(folder.resolve("pom.xml"))) {
                for (Map.Entry<String, String> file : FILES.entrySet()) {
                    Path path = Path.of(fill(file.getValue()));
                    Path parent = path.getParent();
                    Files.writeString(
                            parent == null
                                    ? output.stage(path.toString())
                                    : output.stageFolder(parent).resolve(path.getFileName()),
                            fill(Bundled.text(PluginProject.class, "/plugin-template/" + file.getKey())));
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

    private String fill(String text) {
        return text.replace("{{id}}", id).replace("{{version}}", System.getProperty("mudra.version", "1.0.0"));
    }
}
