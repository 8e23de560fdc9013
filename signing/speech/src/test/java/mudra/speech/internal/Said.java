package mudra.speech.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import mudra.api.speech.Language;
import mudra.api.speech.Sound;

/** What a language makes of a text. */
record Said(List<Sound> sounds, List<String> notes) {
    static Said by(Language language, String text) {
        List<String> notes = new ArrayList<>();
        return new Said(language.pronounce(text, note -> notes.add(note.text())), notes);
    }

    /** Returns the visemes without their prefix. A run of one viseme counts once, as it does on the face. */
    String shapes() {
        String all = sounds.stream()
                .map(sound -> sound.viseme().substring("viseme_".length()))
                .collect(Collectors.joining(" "));
        return all.replaceAll("\\b(\\w+)( \\1\\b)+", "$1");
    }

    List<String> words() {
        return sounds.stream().map(Sound::word).filter(word -> !word.isEmpty()).toList();
    }

    double seconds() {
        return sounds.stream().mapToDouble(Sound::seconds).sum();
    }
}
