package mudra.engine.internal.job;

import java.util.List;
import java.util.Optional;
import mudra.api.base.MudraException;
import mudra.api.speech.Language;
import mudra.engine.internal.plan.Plan;
import mudra.io.Spelling;
import mudra.io.Text;

/** Finds a language by its id, or by a text in it. */
final class Languages {
    private Languages() {}

    static Optional<String> of(String text, Plan plan) {
        return plan.all(Language.class).stream()
                .filter(language -> language.recognises(text))
                .map(Language::id)
                .findFirst();
    }

    static Language named(String language, Plan plan) {
        List<Language> languages = plan.all(Language.class);
        return languages.stream()
                .filter(each -> each.id().equals(Text.fold(language)))
                .findFirst()
                .orElseThrow(() -> new MudraException(
                        "",
                        "unknown language " + Text.quote(language),
                        Spelling.suggest(
                                language,
                                languages.stream().map(Language::id).sorted().toList())));
    }
}
