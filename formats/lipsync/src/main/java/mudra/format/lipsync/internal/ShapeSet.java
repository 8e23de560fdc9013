package mudra.format.lipsync.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mudra.api.base.MudraException;
import mudra.api.speech.Sound;
import mudra.io.text.Pairs;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/** A tool's names for mouth shapes, and the visemes that show them. */
final class ShapeSet {
    private static final String RHUBARB_SHAPES = "A PP  B SS  C E  D aa  E O  F U  G FF  H nn  X sil";

    static final ShapeSet RHUBARB = new ShapeSet(RHUBARB_SHAPES);

    /** Papagayo-NG has its own name for Rhubarb's X. */
    static final ShapeSet PAPAGAYO_RHUBARB = new ShapeSet(RHUBARB_SHAPES + "  rest sil");

    /** Preston Blair's shapes, then those of Fleming and Dobbs, which Papagayo-NG also offers. */
    static final ShapeSet CARTOON = new ShapeSet("AI aa  E E  O O  U U  WQ U  FV FF  L nn  MBP PP  etc DD  rest sil  "
            + "NLTDR DD  TH TH  GK kk  SH CH  EHSZ E  AA aa  IY I");

    /** Letter case tells some of these apart. */
    static final ShapeSet POLLY = new ShapeSet(
            "p PP  B PP  f FF  T TH  t DD  l nn  k kk  S CH  J CH  s SS  r RR  a aa  @ E  e E  E E  i I  o O  O O  u U  sil sil");

    private final Map<String, List<Sound>> sounds = new LinkedHashMap<>();

    private ShapeSet(String pairs) {
        Pairs.of(pairs).forEach((name, viseme) -> sounds.put(name, Cue.shapes(viseme)));
    }

    boolean has(String name) {
        return Spelling.match(name, sounds.keySet()).isPresent();
    }

    List<Sound> sounds(String name, String place) {
        return Spelling.match(Text.trim(name), sounds.keySet())
                .map(sounds::get)
                .orElseThrow(() -> new MudraException(
                        place,
                        "unknown mouth shape " + Text.quote(name),
                        "Use one of " + String.join(", ", sounds.keySet()) + "."));
    }
}
