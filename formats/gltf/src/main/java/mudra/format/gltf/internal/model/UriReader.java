package mudra.format.gltf.internal.model;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Objects;
import java.util.regex.Pattern;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.io.file.FileFinder;
import mudra.io.text.Text;

/** Reads what a model's URIs name: data that they hold, or files in the model's own folder. Nothing else. */
final class UriReader {
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|[/\\\\]{2}");
    private static final String FIX =
            "Put the file in the model's folder and name it by a relative path, or export a .glb.";

    private UriReader() {}

    static byte[] read(Source model, String uri, String place, Limits limits) {
        if (uri.regionMatches(true, 0, "data:", 0, "data:".length())) {
            return data(uri, place);
        }
        String shown = Text.quote(uri);
        if (SCHEME.matcher(uri).lookingAt()) {
            throw new MudraException(place, shown + " is a URL or an absolute path, and those are never read", FIX);
        }
        Path file = model.path()
                .orElseThrow(() ->
                        new MudraException(place, "the model is not in a folder, so " + shown + " is missing", FIX));
        try {
            Path folder =
                    Objects.requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
            Path named = folder.resolve(unescape(uri).replace('\\', '/')).normalize();
            if (named.startsWith(folder)) {
                named = new FileFinder().find(folder, folder.relativize(named).toString());
            }
            // The first test keeps the disk untouched; the second follows links.
            if (!named.startsWith(folder) || !named.toRealPath().startsWith(folder)) {
                throw new MudraException(place, shown + " is outside the model's folder, so it is not read", FIX);
            }
            if (!Files.isRegularFile(named)) {
                throw new MudraException(place, shown + " is not a file", FIX);
            }
            return Source.of(named.toRealPath()).bytes(limits.binaryBytes());
        } catch (NoSuchFileException e) {
            throw new MudraException(place, "the file " + shown + " is missing", FIX, e);
        } catch (InvalidPathException e) {
            throw new MudraException(place, shown + " is not a file name", FIX, e);
        } catch (IOException e) {
            throw MudraException.ofIo(place + ": " + shown, "read", e);
        }
    }

    private static byte[] data(String uri, String place) {
        int comma = uri.indexOf(',');
        String fix = "Export the model again.";
        if (comma < 0 || !Text.fold(uri.substring(0, comma)).endsWith(";base64")) {
            throw new MudraException(place, "the data: URI is not in base64", fix);
        }
        try {
            return Base64.getDecoder().decode(uri.substring(comma + 1));
        } catch (IllegalArgumentException e) {
            throw new MudraException(place, "the data: URI's base64 is damaged", fix, e);
        }
    }

    private static String unescape(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            // Some exporters write a name with a percent sign as it is.
            return uri;
        }
    }
}
