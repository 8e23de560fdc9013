package mudra.io.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.io.text.Text;

/**
 * Finds a file that another file names. Windows and macOS ignore letter case, and macOS stores accents and kana in parts,
 * so a name that worked there may differ from the one on this disk. Each folder is listed once at most. Thread-safe.
 */
public final class FileFinder {
    private final Map<Path, Map<String, List<Path>>> listings = new ConcurrentHashMap<>();

    /**
     * Returns the path as written if it exists, or else the only one that differs from it in slashes, outer spaces, letter
     * case or Unicode form. If there is none, it returns one that does not exist.
     *
     * @throws InvalidPathException if the text cannot be a path
     */
    public Path find(Path folder, String written) {
        Path exact = folder.resolve(written);
        if (Files.exists(exact)) {
            return exact;
        }
        Path named = folder.getFileSystem().getPath(written.replace('\\', '/'));
        Path found = named.getRoot() == null ? folder : named.getRoot();
        for (int i = 0; i < named.getNameCount(); i++) {
            if (!Files.isDirectory(found)) {
                return found.resolve(named.subpath(i, named.getNameCount()));
            }
            Path name = named.getName(i);
            Path next = found.resolve(name);
            List<Path> alike = Files.exists(next)
                    ? List.of(next)
                    : listings.computeIfAbsent(found, FileFinder::list).getOrDefault(key(name), List.of());
            found = alike.size() == 1 ? alike.get(0) : next;
        }
        return found;
    }

    private static Map<String, List<Path>> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.collect(Collectors.groupingBy(FileFinder::key));
        } catch (IOException | UncheckedIOException e) {
            // Whoever opens the path as written reports it.
            return Map.of();
        }
    }

    private static String key(Path file) {
        return Normalizer.normalize(Text.fold(String.valueOf(file.getFileName())), Normalizer.Form.NFC);
    }
}
