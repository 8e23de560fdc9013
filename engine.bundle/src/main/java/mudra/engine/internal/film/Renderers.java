package mudra.engine.internal.film;

import java.util.List;
import java.util.Optional;
import mudra.api.base.MudraException;
import mudra.api.draw.Renderer;
import mudra.engine.internal.plan.Plan;
import mudra.io.text.Text;

/** Chooses a renderer. One from a plugin draws only when it is asked for, or when the built-in one is gone. */
public final class Renderers {
    private static final String BUILT_IN = "scanline";

    private Renderers() {}

    public static Renderer usual(Plan plan) {
        return find(plan, BUILT_IN).orElseGet(() -> plan.one(Renderer.class, "draws pictures"));
    }

    public static Renderer named(Plan plan, String id) {
        List<String> known =
                plan.all(Renderer.class).stream().map(Renderer::id).distinct().toList();
        return known.isEmpty()
                ? usual(plan)
                : find(plan, id)
                        .orElseThrow(() -> new MudraException(
                                "",
                                "unknown renderer " + Text.quote(id),
                                "The renderers are " + String.join(", ", known) + "."));
    }

    private static Optional<Renderer> find(Plan plan, String id) {
        return plan.all(Renderer.class).stream()
                .filter(renderer -> renderer.id().equalsIgnoreCase(id))
                .findFirst();
    }
}
