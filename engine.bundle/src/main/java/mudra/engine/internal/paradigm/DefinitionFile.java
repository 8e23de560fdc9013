package mudra.engine.internal.paradigm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.Content;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.paradigm.Condition;
import mudra.api.paradigm.Paradigm;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Text;

/**
 * A {@code mudra-paradigm/1} file.
 *
 * @param documents what it builds on, in order, and last the file itself
 * @param plays the paradigms that it extends and whose units it keeps, so that their clips can join its own
 */
public record DefinitionFile(JsonValue root, List<JsonValue> documents, List<String> plays) {
    private static final Pattern ID = Pattern.compile("([a-z0-9][a-z0-9._-]*@)?\\d{1,9}\\.\\d{1,9}");
    private static final List<String> SHARED_FIELDS =
            List.of("calibrator", "stages", "removeStages", "groups", "conditions", "morphs", "settings");

    /** Reads a file with those that it includes. {@code included} keeps those by name, for the folder's other files. */
    public static DefinitionFile read(Content content, String file, Map<String, JsonValue> included) {
        JsonValue root = document(content, file, "format", "id", "description", "extends", "include");
        Json.requireFormat(root, "mudra-paradigm/1");
        JsonValue id = root.get("id");
        if (!ID.matcher(id.text()).matches()) {
            throw id.error(Text.quote(id.text()) + " is no paradigm id", "Write it as name@1.0, in lower case.");
        }
        root.find("extends").ifPresent(JsonValue::text);
        List<JsonValue> documents = new ArrayList<>();
        root.items("include")
                .forEach(include ->
                        documents.add(included.computeIfAbsent(include.text(), name -> document(content, name))));
        documents.add(root);
        return new DefinitionFile(root, documents, List.of());
    }

    public String id() {
        return root.get("id").text();
    }

    /** Returns the id of the paradigm that it extends. */
    public Optional<String> parent() {
        return root.find("extends").map(JsonValue::text).map(Text::fold);
    }

    /** Returns this file on top of the one that it extends. */
    public DefinitionFile over(DefinitionFile parent) {
        boolean keepsUnits = documents.stream()
                .noneMatch(document -> document.find("calibrator").isPresent()
                        || document.find("settings")
                                .flatMap(settings -> settings.find("ratios"))
                                .isPresent());
        return new DefinitionFile(
                root,
                Stream.concat(parent.documents.stream(), documents.stream()).toList(),
                keepsUnits
                        ? Stream.concat(Stream.of(parent.id()), parent.plays.stream())
                                .toList()
                        : List.of());
    }

    /** Adds up the documents. Lists grow, and a later calibrator or setting wins. */
    public Definition definition() {
        Paradigm paradigm = DataParadigm.of(
                id(),
                DimensionTable.read(all("groups").toList()),
                all("conditions").map(DefinitionFile::condition).toList(),
                all("morphs").map(JsonValue::text).toList(),
                JsonSettings.of(root.place(), every("settings").toList()));
        JsonValue calibrator =
                every("calibrator").reduce((earlier, later) -> later).orElseGet(() -> root.get("calibrator"));
        StageList stages = new StageList();
        documents.forEach(stages::edit);
        return new Definition(
                paradigm,
                root.find("description").map(JsonValue::text).orElse(""),
                Definition.Wanted.of(calibrator.allowOnly("id", "bundle", "version")),
                List.copyOf(stages.stages),
                List.copyOf(stages.orders),
                MisspeltSettings.in(every("settings").toList(), paradigm));
    }

    private static JsonValue document(Content content, String file, String... ownFields) {
        return Json.read(content.file(file), Limits.DEFAULT, Notes.IGNORED)
                .allowOnly(Stream.concat(Stream.of(ownFields), SHARED_FIELDS.stream())
                        .toArray(String[]::new));
    }

    private Stream<JsonValue> every(String field) {
        return documents.stream().flatMap(document -> document.find(field).stream());
    }

    private Stream<JsonValue> all(String list) {
        return documents.stream().flatMap(document -> document.items(list).stream());
    }

    private static Condition condition(JsonValue json) {
        json.allowOnly("id", "definition", "value", "choices", "owner", "stage");
        return new Condition(
                json.get("id").text(),
                json.get("definition").text(),
                json.get("value").text(),
                json.items("choices").stream().map(JsonValue::text).toList(),
                json.get("owner").text(),
                json.get("stage").text());
    }
}
