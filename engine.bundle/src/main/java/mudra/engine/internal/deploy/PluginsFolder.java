package mudra.engine.internal.deploy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import org.jspecify.annotations.Nullable;

/** Finds what has changed in the plugins folder. It is polled, since shared and mounted folders send no events. */
final class PluginsFolder {
    /** What one poll of the folder found, by file name. */
    record Changes(Map<String, Jar> arrived, Map<String, Fault> unusable, Set<String> deleted) {}

    private record Stamp(
            long size, FileTime modified, @Nullable Object identity) {}

    private final Path path;
    private final Path copies;
    private final Map<String, Stamp> known = new HashMap<>();
    private final Set<Path> made = new HashSet<>();
    private Set<String> missedOnce = Set.of();

    PluginsFolder(Path path, Path copies) {
        this.path = path;
        this.copies = copies;
    }

    Changes look() throws IOException {
        Changes changes = new Changes(new TreeMap<>(), new TreeMap<>(), new HashSet<>());
        Set<String> missing = new HashSet<>(known.keySet());
        for (Path file : jars()) {
            String name = file.getFileName().toString();
            try {
                Stamp stamp = stamp(file);
                missing.remove(name);
                if (!stamp.equals(known.put(name, stamp))) {
                    changes.arrived().put(name, copy(name, stamp));
                }
            } catch (Fault fault) {
                changes.unusable().put(name, fault);
            } catch (NoSuchFileException gone) {
                missing.add(name);
            } catch (IOException e) {
                // A change of permissions changes neither size nor date, so the file is tried again at each poll.
                missing.remove(name);
                known.put(name, new Stamp(-1, FileTime.fromMillis(0), null));
                changes.unusable().put(name, Fault.refused(cause(e)));
            }
        }
        // Many tools delete a file just before they write it anew.
        missing.retainAll(known.keySet());
        missing.stream().filter(missedOnce::contains).forEach(changes.deleted()::add);
        known.keySet().removeAll(changes.deleted());
        missedOnce = missing;
        return changes;
    }

    /** Deletes the private copies of all other jars. */
    void keepOnly(List<Jar> jars) {
        made.removeIf(copy -> jars.stream().noneMatch(jar -> jar.copy().equals(copy))
                && copy.toFile().delete());
    }

    static String cause(IOException failure) {
        return MudraException.ofIo("", "read", failure).problems().get(0).cause();
    }

    private List<Path> jars() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> {
                        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
                        return name.endsWith(".jar") && !name.startsWith(".") && Files.isRegularFile(file);
                    })
                    .toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private Jar copy(String name, Stamp stamp) throws IOException {
        Path file = path.resolve(name);
        long limit = Limits.DEFAULT.binaryBytes();
        if (stamp.size() > limit) {
            throw Fault.refused("the file is larger than the limit of " + (limit >> 20) + " MiB");
        }
        Path copy = Files.createTempFile(copies, "plugin-", ".jar");
        made.add(copy);
        try (var out = Files.newOutputStream(copy)) {
            Files.copy(file, out);
        }
        if (!stamp.equals(stamp(file))) {
            throw Fault.waiting("the jar is not whole: it is still being copied");
        }
        return Jar.read(name, copy);
    }

    private static Stamp stamp(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
    }
}
