package mudra.engine.internal.job;

import java.util.List;
import java.util.Optional;
import mudra.api.Speech;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;
import mudra.api.speech.Language;
import mudra.api.speech.MouthOptions;
import mudra.api.speech.Mouther;
import mudra.api.speech.Sound;
import mudra.engine.internal.decode.Clips;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** Finds a language by its id or by a text in it, and has that text mouthed. */
record Languages(Clips clips) implements Speech {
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
        return named(language).pronounce(text, clips.notes());
    }

    @Override
    public Optional<String> languageOf(String text) {
        return clips.plan().all(Language.class).stream()
                .filter(language -> language.recognises(text))
                .map(Language::id)
                .findFirst();
    }

    private Language named(String language) {
        List<Language> languages = clips.plan().all(Language.class);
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
