package mudra.engine.internal.paradigm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.engine.internal.paradigm.Definition.Order;
import mudra.engine.internal.paradigm.Definition.Wanted;
import mudra.io.json.JsonValue;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** The stages of a definition, as each of its documents in turn removes, replaces and adds some. */
final class StageList {
    final List<Wanted> stages = new ArrayList<>();
    final List<Order> orders = new ArrayList<>();

    void edit(JsonValue document) {
        document.items("removeStages").forEach(this::remove);
        document.items("stages").forEach(this::add);
    }

    private void add(JsonValue json) {
        json.allowOnly("id", "bundle", "version", "before", "after", "replaces");
        Wanted stage = Wanted.of(json);
        List<String> placings = Stream.of("before", "after", "replaces")
                .filter(field -> json.find(field).isPresent())
                .toList();
        if (placings.size() > 1) {
            throw json.error("the stage has both " + placings.get(0) + " and " + placings.get(1), "Keep one.");
        }
        int index = placings.isEmpty() ? stages.size() : place(stage.id(), placings.get(0), json.get(placings.get(0)));
        if (ids().contains(stage.id())) {
            throw json.error(
                    "there is already a stage " + stage.id(),
                    "To take its place, add \"replaces\": " + Text.quote(stage.id()) + ".");
        }
        stages.add(index, stage);
    }

    private int place(String id, String how, JsonValue other) {
        if (how.equals("replaces")) {
            return remove(other);
        }
        boolean before = how.equals("before");
        int index = indexOf(other);
        String beside = stages.get(index).id();
        orders.add(before ? new Order(id, beside, other.place()) : new Order(beside, id, other.place()));
        return index + (before ? 0 : 1);
    }

    private int remove(JsonValue id) {
        int index = indexOf(id);
        String removed = stages.remove(index).id();
        orders.removeIf(order -> order.first().equals(removed) || order.second().equals(removed));
        return index;
    }

    private int indexOf(JsonValue id) {
        int index = Spelling.match(id.text(), ids()).map(ids()::indexOf).orElse(-1);
        if (index < 0) {
            throw id.error(
                    "there is no stage " + Text.quote(id.text()),
                    stages.isEmpty()
                            ? "Name the paradigm that has it in \"extends\"."
                            : "The stages are " + String.join(", ", ids()) + ".");
        }
        return index;
    }

    private List<String> ids() {
        return stages.stream().map(Wanted::id).toList();
    }
}
