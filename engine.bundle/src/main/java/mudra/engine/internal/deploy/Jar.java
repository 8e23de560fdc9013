package mudra.engine.internal.deploy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import mudra.api.PluginStatus;
import mudra.api.base.MudraException;
import mudra.io.file.Unpacking;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/**
 * One build of a plugin.
 *
 * @param file its name in the plugins folder
 * @param copy a private copy, which stays as it is when the studio overwrites the file
 */
record Jar(String file, Path copy, String bundle, String version) {
    /** Reads a copy through, and throws a {@link Fault} unless it is a whole bundle. */
    static Jar read(String file, Path copy) throws IOException {
        try (InputStream bytes = Files.newInputStream(copy)) {
            String start = new String(bytes.readNBytes(2), StandardCharsets.ISO_8859_1);
            if (!"PK".startsWith(start) && !start.equals("\0\0")) {
                throw Fault.refused("it is not a jar");
            }
        }
        try (JarFile jar = new JarFile(copy.toFile(), false)) {
            Unpacking.check(file, jar);
            Unpacking unpacking = new Unpacking(file);
            for (JarEntry entry : Collections.list(jar.entries())) {
                try (CheckedInputStream bytes = new CheckedInputStream(jar.getInputStream(entry), new CRC32())) {
                    unpacking.copy(entry, bytes, OutputStream.nullOutputStream());
                    if (bytes.getChecksum().getValue() != entry.getCrc()) {
                        throw new IOException("wrong checksum");
                    }
                }
            }
            return named(file, copy, headers(jar));
        } catch (MudraException tooLarge) {
            throw Fault.refused(tooLarge.problems().get(0).cause());
        } catch (IOException incomplete) {
            throw Fault.waiting("the jar is not whole: it is still being copied, or was cut short");
        }
    }

    private static Attributes headers(JarFile jar) {
        try {
            return Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new)
                    .getMainAttributes();
        } catch (IOException e) {
            throw Fault.refused("its manifest is broken: " + e.getMessage());
        }
    }

    private static Jar named(String file, Path copy, Attributes headers) {
        String name = headers.getValue(Constants.BUNDLE_SYMBOLICNAME);
        if (name == null) {
            throw Fault.refused("it is a jar but no bundle: its manifest has no Bundle-SymbolicName");
        }
        if (headers.getValue(Constants.FRAGMENT_HOST) != null) {
            throw Fault.refused("it is a fragment, which cannot be swapped apart from its host");
        }
        String version = headers.getValue(Constants.BUNDLE_VERSION);
        try {
            return new Jar(
                    file,
                    copy,
                    name.replaceAll(";.*", "").strip(),
                    Version.parseVersion(version).toString());
        } catch (IllegalArgumentException e) {
            throw Fault.refused("its Bundle-Version " + version + " is not of the form 1.2.3 or 1.2.3.name");
        }
    }

    PluginStatus status(PluginStatus.State state, String reason) {
        return new PluginStatus(file, bundle, version, state, reason);
    }
}
