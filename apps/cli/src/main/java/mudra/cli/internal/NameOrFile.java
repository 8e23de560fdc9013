package mudra.cli.internal;

import java.io.File;
import java.nio.file.Path;
import mudra.api.base.Source;
import mudra.io.json.Json;
import mudra.io.text.Text;
import picocli.CommandLine.ITypeConverter;

/** Reads a look or a rig. A job takes a bare name for an id, so a file with no ending is given a folder. */
final class NameOrFile implements ITypeConverter<String> {
    @Override
    public String convert(String name) {
        return name.matches("[^./\\\\]+") && isReadable(name) && isLookOrModel(Source.of(Path.of(name)))
                ? "./" + name
                : name;
    }

    static boolean isLook(String name) {
        return isReadable(name)
                && Json.formatOf(Source.of(Path.of(name)))
                        .filter("mudra-look"::equals)
                        .isPresent();
    }

    private static boolean isReadable(String name) {
        return new File(name).isFile() && new File(name).canRead();
    }

    private static boolean isLookOrModel(Source file) {
        return Json.formatOf(file)
                .map("mudra-look"::equals)
                .orElseGet(() -> Text.trim(Text.head(file)).matches("(?s)(?:glTF|\\{).*"));
    }
}
