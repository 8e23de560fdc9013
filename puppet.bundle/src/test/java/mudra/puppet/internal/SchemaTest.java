package mudra.puppet.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.Error;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.file.FolderContent;
import mudra.io.text.Text;
import mudra.puppet.internal.format.MeshMotion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The published schemas and the readers agree. */
class SchemaTest {
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            builder -> builder.schemas(address -> address.startsWith("file:")
                    ? read(BuiltIn.ROOT.resolve("docs/schemas" + address.substring(address.lastIndexOf('/'))))
                    : null));
    private static final String ITEM = """
            '$schema': 'item.schema.json', 'slots': ['hat'], 'colors': {'hat': ['#123', '#00000080']},
            'bones': {'H': {'pivot': [0, 215], 'size': 1},
              'tail': {'parent': 'H', 'pivot': [0, 0], 'tip': [0, 40], 'reach': 9, 'spring': {'limit': 10},
                'loop': {'period': 1, 'keys': [{'turn': 5}, {'at': 0.4, 'scale': [1, 2]}]}}},
            'meshes': [{'name': 'hat', 'bone': 'tail', 'moves': 'skull', 'depth': 700,
              'layers': [{'art': 'felt', 'colors': 'hat', 'painted': ['#FFF', '#000']}]}]""";
    private static final String BODY = """
            {'format': 'mudra-body/1', 'scale': 500, 'origin': [0, 500], 'hands': {'scale': 1},
             'head': {'centre': [0, 100], 'radii': [98, 100, 80]}, 'trunk': {'centre': [0, 300], 'radii': [60, 100, 40]},
             'bones': {'B': {'pivot': [0, 380]}, 'N': {'pivot': [0, 200]}, 'H': {'pivot': [0, 150]},
                       'ART': {'pivot': [-60, 220]}, 'ARB': {'pivot': [-90, 260]}, 'rightHand': {'pivot': [-120, 300]}}}""";
    private static final String LOOK = """
            {'format': 'mudra-look/1', '$schema': 'look.schema.json', 'wear': ['top-plain'],
             'face': {'nose': {'offset': [0, 0.01], 'scale': 2}}}""";

    @TempDir
    Path folder;

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Error> errors(String kind, Path file) {
        return SCHEMAS.getSchema(SchemaLocation.of("file:///" + kind + ".schema.json"))
                .validate(read(file), InputFormat.JSON);
    }

    private static void check(Path file) {
        Model.DRESSER.check(Source.of(file), BuiltIn.WARDROBES, Notes.IGNORED);
    }

    @Test
    void everyBuiltInFilePasses() {
        List<String> kinds = new ArrayList<>();
        for (FolderContent shelf :
                List.of((FolderContent) BuiltIn.WARDROBES.get(0), BuiltIn.at(BuiltIn.ROOT.resolve("examples/looks")))) {
            for (String name : shelf.files()) {
                if (name.endsWith(".json")) {
                    Path file = shelf.root().resolve(name);
                    String kind = read(file).replaceFirst("(?s).*?\"mudra-(\\w+)/1\".*", "$1");
                    assertThat(errors(kind, file)).as(name).isEmpty();
                    kinds.add(kind);
                }
            }
        }
        assertThat(kinds).contains("item", "body", "look", "artwork");
    }

    @Test
    void theSchemaNamesEveryMotion() {
        assertThat(read(BuiltIn.ROOT.resolve("docs/schemas/common.schema.json")))
                .contains(Stream.of(MeshMotion.values())
                        .map(motion -> '"' + Text.fold(motion.name()) + '"')
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            item    | item/1           | item/2
            item    | ['hat']          | []
            item    | 'slots'          | 'slot'
            item    | #123             | #12
            item    | 'size': 1        | 'spring': {}
            item    | 'parent': 'H',   | ""
            item    | 'reach': 9       | 'reach': 0
            item    | 'limit': 10      | 'limit': 100
            item    | 'limit': 10      | 'stifness': 0.5
            item    | 'period': 1      | 'period': 0
            item    | {'turn': 5},     | ""
            item    | 'at': 0.4        | 'at': 1
            item    | [1, 2]           | [1, 2, 3]
            item    | 'bone': 'tail',  | ""
            item    | skull            | hat
            item    | 700              | 1001
            item    | 'colors': 'hat', | ""
            item    | [{'art'          | ['felt', 'felt', 'felt', 'felt', {'art'
            body    | 'scale': 500,    | ""
            body    | 'ARB'            | 'jaw'
            body    | [98, 100, 80]    | [98, 100]
            body    | 'scale': 1}      | 'scale': 9}
            look    | nose             | chin
            look    | 0.01             | 10
            look    | 'scale': 2       | 'scale': 0
            look    | 'wear'           | 'wears'
            artwork | 'felt.png'       | '../felt.png'
            artwork | -20              | -20.5
            artwork | 'at'             | 'cell': 1, 'at'
            """)
    void aFaultFailsBothTheSchemaAndTheReader(String kind, String right, String wrong) throws IOException {
        OwnItem own = new OwnItem(folder);
        own.draw(40, 40);
        Path checked =
                switch (kind) {
                    case "body" -> own.write("body.json", BODY);
                    case "look" -> own.write("look.json", LOOK);
                    default -> own.describe(ITEM);
                };
        Path file = kind.equals("artwork") ? folder.resolve("hat/art/layers.json") : checked;
        assertThat(errors(kind, file)).isEmpty();
        if (!kind.equals("look")) {
            check(checked);
        } else {
            Model.DRESSER.readLook(Source.of(file), Notes.IGNORED);
        }
        Files.writeString(file, read(file).replace(right.replace('\'', '"'), wrong.replace('\'', '"')));
        assertThat(errors(kind, file)).isNotEmpty();
        assertThatThrownBy(() -> check(checked)).isInstanceOf(MudraException.class);
    }
}
