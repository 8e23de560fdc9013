package mudra.studio.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The only files that requests can reach.
 *
 * @param signs the lexicon folder into which signs are saved; it is made on first use
 * @param looks the folder into which looks are saved, and below which a look may name items and bodies
 * @param lexicons further lexicons, which are only read
 * @param language the sign language of texts that name none; if empty, that of the lexicons
 */
public record Workspace(Path signs, Path looks, List<Path> lexicons, String language) {
    /** Returns a message in which each of these folders is known by its own name alone. */
    public String withoutPaths(String message) {
        List<String> parents = Stream.concat(Stream.of(signs, looks), lexicons.stream())
                .flatMap(path ->
                        Stream.of(path.toAbsolutePath(), path.toAbsolutePath().normalize(), real(path)))
                .filter(path -> path.getNameCount() > 1)
                .map(path -> path.getParent() + File.separator)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        String hidden = message;
        for (String parent : parents) {
            hidden = hidden.replace(parent, "");
        }
        return hidden;
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath();
        }
    }
}
