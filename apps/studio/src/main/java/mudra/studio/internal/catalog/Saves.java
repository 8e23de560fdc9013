package mudra.studio.internal.catalog;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.io.file.AtomicOutput;
import mudra.io.text.Text;
import mudra.studio.internal.ConfinedFolder;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Refusal;
import mudra.studio.internal.http.Reply;

/** A folder into which users save under names of their own, in any script. */
final class Saves {
    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N} _'-]");
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");
    /** Windows' devices, and the file that lends handshapes to the clips beside it. */
    private static final Pattern RESERVED = Pattern.compile("(?i)con|prn|aux|nul|(?:com|lpt)\\p{N}|handshapes");
    /** In bytes. File systems allow 255, with the ending. */
    private static final int LONGEST_NAME = 200;

    private final Path folder;

    Saves(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Returns the files at the top of the folder, but for links that lead out of it. */
    List<Path> files() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(new ConfinedFolder(folder)::holds)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw MudraException.ofIo(folder.toString(), "read", e);
        }
    }

    /** Returns the file for a name. What a file's name cannot hold is escaped as in a URL, so no two names share one. */
    Path file(String name, String ending) {
        String stem = escape(name, UNSAFE);
        if (RESERVED.matcher(stem).matches()) {
            stem = escape(stem, Pattern.compile(".$"));
        }
        try {
            return within(name, stem, ending);
        } catch (InvalidPathException e) {
            // The server's locale has no such letters.
            return within(name, escape(stem, NOT_ASCII), ending);
        }
    }

    /** Returns the name that a file's stem stands for. */
    static String name(String stem) {
        try {
            return URLDecoder.decode(stem.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            return stem;
        }
    }

    /** Writes a file whole or not at all, and over another only if the call says {@code replace}. */
    synchronized Reply write(Call call, String name, Path file, AtomicOutput.Contents contents) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new Refusal(403, Text.quote(name) + " is a link or a folder. Choose another name.");
            }
            if (!CommandRequest.ofQuery(call).flag("replace")) {
                throw new Refusal(409, Text.quote(name) + " is already saved. Replace it, or choose another name.");
            }
        }
        AtomicOutput.write(file, contents);
        return Reply.json(Map.of("file", String.valueOf(file.getFileName())));
    }

    private Path within(String name, String stem, String ending) {
        if (stem.isEmpty()) {
            throw new MudraException("", "the name is empty", "Give a word to save it under.");
        }
        if (stem.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME) {
            throw new MudraException("", Text.quote(name) + " is too long for a file's name", "Shorten it.");
        }
        return folder.resolve(stem + ending);
    }

    private static String escape(String text, Pattern characters) {
        HexFormat hex = HexFormat.of().withPrefix("%").withUpperCase();
        return characters
                .matcher(text)
                .replaceAll(found -> hex.formatHex(found.group().getBytes(StandardCharsets.UTF_8)));
    }
}
