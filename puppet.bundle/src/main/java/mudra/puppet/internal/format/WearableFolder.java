package mudra.puppet.internal.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import mudra.api.base.Content;
import mudra.api.base.Source;
import mudra.io.file.FileFinder;
import mudra.io.json.JsonValue;
import mudra.io.text.Text;

/** Where the files of one body or item lie: on disk, or in a wardrobe. */
@FunctionalInterface
public interface WearableFolder {
    /** Returns a file by its relative path, if it is there. */
    Optional<Source> find(String path);

    /** Returns where it is, if it is on disk. */
    default Optional<Path> path() {
        return Optional.empty();
    }

    static WearableFolder onDisk(Path folder) {
        return onDisk(folder, file -> {});
    }

    /** Tells a listener of each file that is found. */
    static WearableFolder onDisk(Path folder, Consumer<Path> listener) {
        FileFinder finder = new FileFinder();
        return new WearableFolder() {
            @Override
            public Optional<Source> find(String path) {
                Optional<Path> file = Optional.of(finder.find(folder, path)).filter(Files::isRegularFile);
                file.ifPresent(listener);
                return file.map(Source::of);
            }

            @Override
            public Optional<Path> path() {
                return Optional.of(folder);
            }
        };
    }

    static WearableFolder in(Content wardrobe, String prefix) {
        return path ->
                Optional.of(prefix + path).filter(wardrobe.files()::contains).map(wardrobe::file);
    }

    /** Reads a path that stays inside a folder, so that a body or an item can be moved as a whole. */
    static String relativePath(JsonValue value) {
        String path = value.text();
        if (path.isEmpty()
                || path.startsWith("/")
                || Pattern.compile("[\\\\:*?\"<>|\\p{Cc}]|(^|/)\\.\\.(/|$)")
                        .matcher(path)
                        .find()) {
            throw value.error(
                    Text.quote(path) + " is not a path inside this folder",
                    "Give a relative path with forward slashes and no \"..\".");
        }
        return path.startsWith("./") ? path.substring(2) : path;
    }
}
