package mudra.engine.internal.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.text.Text;

/** Finds the handshape table in a clip's folder. Each folder is listed once at most. Thread-safe. */
final class HandshapeFinder {
    private final Map<Path, List<Path>> misnamed = new ConcurrentHashMap<>();

    /** Returns {@code handshapes.json}, or else the one table whose name differs from that in its case or ending. */
    Optional<Source> beside(Path clip, Notes notes) {
        Path usual = clip.resolveSibling(HandshapeFiles.BESIDE_CLIPS);
        if (Files.isRegularFile(usual)) {
            return Optional.of(Source.of(usual));
        }
        List<Path> found = misnamed.computeIfAbsent(usual, path -> {
            List<Path> tables = alike(path);
            if (tables.size() == 1) {
                notes.add(tables.get(0).toString(), "it is taken for " + HandshapeFiles.BESIDE_CLIPS);
            }
            return tables;
        });
        if (found.size() > 1) {
            throw new MudraException(
                    clip.toString(),
                    "its folder has several handshape tables: "
                            + found.stream()
                                    .map(file -> file.getFileName().toString())
                                    .collect(Collectors.joining(", ")),
                    "Name the one to use " + HandshapeFiles.BESIDE_CLIPS + ".");
        }
        return found.stream().findFirst().map(Source::of);
    }

    private static List<Path> alike(Path usual) {
        try (Stream<Path> files = Files.list(usual.resolveSibling(""))) {
            return files.filter(file -> (Text.fold(file.getFileName().toString()) + ".").startsWith("handshapes."))
                    .filter(file -> Files.isRegularFile(file)
                            && Validator.HANDSHAPES.recognises(Source.of(file).inspected()))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            // A folder may let its files be read, but not be listed.
            return List.of();
        }
    }
}
