package mudra.format.clip.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.clip.ReadContext;
import mudra.api.paradigm.Gaze;
import mudra.io.json.JsonValue;
import mudra.io.text.Choices;
import mudra.io.text.Problems;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.Palms;
import org.joml.Vector3d;

/** Reads one key of a JSON clip. A bad field is left out, and kept as a problem. */
final class JsonKey {
    private final JsonValue json;
    private final ReadContext context;
    private final Problems problems;
    private final Key.Builder key;

    JsonKey(JsonValue json, ReadContext context, Problems problems) {
        this.json = json;
        this.context = context;
        this.problems = problems;
        problems.attempt(() -> json.allowOnly(
                "t",
                "ease",
                "still",
                "values",
                "anchor",
                "contact",
                "viseme",
                "eye_lookat",
                "affect",
                "palm",
                "hand",
                "elbow",
                "path",
                "repeat"));
        key = Key.at(json.get("t").number()).place(json.place());
    }

    /** The forms that need the whole clip go to {@code later}. */
    Key read(ShortForms later) {
        field("ease", ease -> key.ease(ease.choice(Ease.class)));
        field("still", still -> key.still(still.bool()));
        sided("palm", "a palm", this::palm);
        sided("hand", "a hand", this::hand);
        field("values", values -> key.values(numbers(values, Text::fold)));
        sided("anchor", "an anchor", this::anchor);
        field(
                "contact",
                contacts -> (contacts.isObject() ? List.of(contacts) : contacts.items()).forEach(this::contact));
        field(
                "viseme",
                weights -> key.viseme(numbers(
                        weights,
                        id -> Spelling.match(id, context.paradigm().visemes()).orElse(id))));
        field("eye_lookat", gaze -> key.gaze(gaze.choice(Gaze.class)));
        field("affect", weights -> key.affect(numbers(weights, Text::fold)));
        Key read = key.build();
        sided("elbow", "an elbow", (side, choice) -> later.elbow(read, side, choice));
        sided("path", "a path", (side, path) -> later.path(read, side, path));
        field("repeat", repeat -> later.repeat(read, repeat));
        if (read.values().isEmpty()
                && read.anchors().isEmpty()
                && json.find("contact")
                        .filter(list -> list.isArray() && list.items().isEmpty())
                        .isPresent()) {
            context.notes()
                    .add(
                            json.place(),
                            "an empty contact list names no arm, so it moves none; to leave a contact, give that arm's a_hand values");
        }
        return read;
    }

    private void field(String name, Consumer<JsonValue> reader) {
        problems.attempt(() -> json.find(name).ifPresent(reader));
    }

    private void sided(String name, String owner, BiConsumer<Side, JsonValue> reader) {
        field(
                name,
                sides -> JsonSides.of(sides, owner)
                        .forEach((side, value) -> problems.attempt(() -> reader.accept(side, value))));
    }

    private void palm(Side side, JsonValue palm) {
        Vector3d fingers =
                JsonSides.direction(palm.allowOnly("fingers", "facing").get("fingers"), side);
        Vector3d facing = JsonSides.direction(palm.get("facing"), side);
        JsonSides.requireApart(fingers, facing, palm, "fingers and facing");
        key.values(ArmDimensions.palm(side, Palms.valuesFor(side, fingers, facing)));
    }

    private void hand(Side side, JsonValue name) {
        String id = Choices.oneOf(name.text(), context.handshapes().keySet(), "handshape", name.place());
        key.values(Objects.requireNonNull(context.handshapes().get(id)).on(side));
    }

    private Map<String, Double> numbers(JsonValue object, UnaryOperator<String> spelling) {
        Map<String, Double> numbers = new LinkedHashMap<>();
        object.fields()
                .forEach((id, value) -> problems.attempt(() -> {
                    if (numbers.put(spelling.apply(id), value.number()) != null) {
                        throw value.error(Text.quote(id) + " is given twice", "Remove one of them.");
                    }
                }));
        return numbers;
    }

    private void anchor(Side side, JsonValue value) {
        Anchor anchor;
        if (value.isObject()) {
            anchor = new Anchor(
                    Text.fold(value.allowOnly("point", "weight").get("point").text()), value.number("weight", 1));
        } else {
            anchor = value.isNull() ? Anchor.NONE : Anchor.at(Text.fold(value.text()));
        }
        key.anchor(side, anchor);
    }

    private void contact(JsonValue contact) {
        contact.allowOnly("mover", "target", "offset");
        double[] offset = contact.find("offset").map(value -> value.numbers(3)).orElse(new double[3]);
        key.contact(new Contact(
                Text.fold(contact.get("mover").text()),
                Text.fold(contact.get("target").text()),
                offset[0],
                offset[1],
                offset[2]));
    }
}
