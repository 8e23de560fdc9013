package mudra.launcher.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Which bundles a run needs, by their file names. Each one that is left out shortens the start. */
final class Needed {
    private static final List<String> COMMAND_LINE = List.of("mudra-cli", "picocli");
    private static final List<String> DRAWING = List.of("mudra-render2d", "mudra-batch", "mudra-format-video");
    private static final List<String> BODIES = List.of("mudra-puppet", "mudra-wardrobe");
    private static final List<String> FORMATS = List.of(
            "antlr4",
            "icu4j",
            "mudra-format-",
            "mudra-atelier",
            "mudra-capture",
            "mudra-notation",
            "mudra-composer",
            "mudra-lexicon-files",
            "mudra-speech");
    private static final List<String> ARTWORK = List.of("mudra-format-artwork", "mudra-atelier");
    private static final List<String> MODELS = List.of("mudra-format-gltf");
    private static final List<String> FOREIGN_SIGNS = List.of(
            "antlr4",
            "icu4j",
            "mudra-capture",
            "mudra-format-pose",
            "mudra-notation",
            "mudra-composer",
            "mudra-lexicon-files",
            "mudra-format-lipsync",
            "mudra-format-sigml",
            "mudra-speech");
    private static final List<String> DATABIND =
            List.of("jackson-annotations", "jackson-databind", "jackson-dataformat-csv");
    private static final List<String> SHELL = List.of("mudra-shell", "org.apache.felix.gogo");
    private static final List<String> CONFIGURATION = List.of("org.apache.felix.configadmin");
    private static final List<String> WEB = Shipment.webBundles();

    private Needed() {}

    /** Everything but Gogo and the web server, which start only when they are asked for. */
    static Predicate<String> all(List<String> arguments) {
        return without(List.of(opensShell(arguments) ? List.of() : SHELL, serves(arguments) ? List.of() : WEB));
    }

    static Predicate<String> forEmbedding() {
        return without(List.of(COMMAND_LINE, SHELL, CONFIGURATION, WEB));
    }

    static Predicate<String> forCommand(List<String> arguments) {
        if (opensShell(arguments) || serves(arguments)) {
            return all(arguments);
        }
        boolean tunes = arguments.stream().anyMatch(word -> word.equals("--set") || word.startsWith("--set="));
        return forWork(arguments).and(without(tunes ? List.of(SHELL, WEB) : List.of(SHELL, WEB, CONFIGURATION)));
    }

    private static Predicate<String> forWork(List<String> arguments) {
        boolean writesFile = arguments.stream().anyMatch(word -> word.startsWith("-o") || word.startsWith("--output"));
        return without(
                switch (arguments.isEmpty() ? "help" : arguments.get(0)) {
                    case "registry" -> writesFile ? List.of() : List.of(DRAWING, BODIES, FORMATS);
                    case "paradigms", "plugin", "help", "--help", "--version" ->
                        List.of(DRAWING, BODIES, FORMATS, DATABIND);
                    case "decode" -> unusedByDecode(arguments);
                    case "render" ->
                        NamedFiles.areOwnClips(arguments) ? List.of(ARTWORK, FOREIGN_SIGNS) : List.of(ARTWORK);
                    case "convert", "migrate", "mouth", "lexicon", "calibrate" -> List.of(DRAWING, ARTWORK);
                    case "validate" -> List.of(DRAWING);
                    default -> List.of();
                });
    }

    private static List<List<String>> unusedByDecode(List<String> arguments) {
        List<List<String>> unused = new ArrayList<>(List.of(DRAWING, ARTWORK));
        boolean onReference =
                arguments.stream().noneMatch(word -> word.startsWith("--rig") || word.startsWith("--look"));
        if (onReference) {
            unused.addAll(List.of(BODIES, MODELS));
        }
        if (NamedFiles.areOwnClips(arguments)) {
            unused.add(FOREIGN_SIGNS);
            if (onReference) {
                unused.add(DATABIND);
            }
        }
        return unused;
    }

    private static boolean opensShell(List<String> arguments) {
        return arguments.indexOf("shell") == 0;
    }

    private static boolean serves(List<String> arguments) {
        return arguments.indexOf("serve") == 0;
    }

    private static Predicate<String> without(List<List<String>> groups) {
        return file -> groups.stream().flatMap(List::stream).noneMatch(file::startsWith);
    }
}
