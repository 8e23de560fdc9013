package mudra.engine.internal.job;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import mudra.api.SpokenLanguages;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;
import mudra.api.speech.Language;
import mudra.api.speech.MouthOptions;
import mudra.api.speech.Mouther;
import mudra.api.speech.Sound;
import mudra.engine.internal.decode.Clips;
import mudra.io.text.Choices;
import mudra.io.text.Text;

/** Finds a language by its id or by a text in it, and has that text mouthed. */
record Languages(Clips clips) implements SpokenLanguages {
    @Override
    public Clip mouth(String text, MouthOptions options) {
        String language = options.language()
                .or(() -> languageOf(text))
                .orElseThrow(() -> new MudraException(
                        "",
                        Text.quote(text) + " does not look like English, Japanese or Thai",
                        "Write its sounds in IPA and give --lang ipa, or name its language with --lang."));
        return clips.plan()
                .one(Mouther.class, "mouths texts")
                .mouth(text, pronounce(text, language), options, clips.notes());
    }

    @Override
    public List<Sound> pronounce(String text, String language) {
        Map<String, Language> byId = new TreeMap<>();
        clips.plan().all(Language.class).forEach(each -> byId.putIfAbsent(each.id(), each));
        String id = Choices.oneOf(language, byId.keySet(), "language", "");
        return Objects.requireNonNull(byId.get(id)).pronounce(text, clips.notes());
    }

    @Override
    public Optional<String> languageOf(String text) {
        return clips.plan().all(Language.class).stream()
                .filter(language -> language.recognises(text))
                .map(Language::id)
                .findFirst();
    }
}
