package mudra.engine.internal.body;

import java.util.List;
import java.util.Optional;
import mudra.api.base.Format;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.json.BoneMapping;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Numbers;

/** A model's bone names, as a kind of file that can be checked without the model. */
public final class BonesFile implements Format {
    @Override
    public String name() {
        return "bone names";
    }

    @Override
    public List<String> endings() {
        return List.of(".bones.json");
    }

    @Override
    public boolean recognises(Source source) {
        return Json.formatOf(source).equals(Optional.of(BoneMapping.KIND));
    }

    public void check(Source source, Notes notes) {
        BoneMapping.read(Json.read(source, Limits.DEFAULT, notes), BonesFile::node);
        notes.add(source.name(), "the nodes are looked up only when the file is used with its model");
    }

    private static String node(JsonValue value) {
        if (!value.isNumber()) {
            return value.isNull() ? "" : value.text();
        }
        String index = Numbers.format(value.number());
        if (value.number() < 0 || value.number() != Math.rint(value.number())) {
            throw value.error("no model has a node " + index, "Give a node's name, or its index from 0 up.");
        }
        return index;
    }
}
