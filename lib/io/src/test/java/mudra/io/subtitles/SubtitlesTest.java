package mudra.io.subtitles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubtitlesTest {
    private final List<Note> notes = new ArrayList<>();

    private static Source file(String text) {
        return Source.of("f", text.getBytes(StandardCharsets.UTF_8));
    }

    private List<String> read(String text) {
        assertThat(Subtitles.recognises(file(text))).isTrue();
        return Subtitles.read(file(text), Limits.DEFAULT, notes::add).stream()
                .map(cue -> cue.start() + " " + cue.end() + " " + cue.text())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1\n00:00:01,500 --> 00:00:02,000\nGOOD\nDAY\n\n2\n00:01:03,000 --> 00:01:04,250\n42\n",
                "\uFEFF\r\n1\r\n0:0:1.5-->0:0:2 X1:4 X2:9\r\n<i>GOOD</i> {\\an8}DAY\r\n2\r\n01:03 --> 01:04,25\r\n42",
                "1\n\n00:01,500 --> 00:02,000\n\nGOOD DAY\n\n\n\n2\n\n01:03,000 --> 01:04,250\n\n42\n\n",
                "WEBVTT - a talk\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nfirst\n00:01.500 --> 00:02.000 line:0\n"
                        + "<b.loud>GOOD&nbsp;<00:01.700><c.a>DAY</c>\n\nNOTE one\ntwo\n\n01:03.000 --> 01:04.250\n&#52;&#x32;",
                "0:00:01.500,0:00:02.000\nGOOD[br]DAY\n\n0:01:03.000,0:01:04.250\n42\n",
                """
                [Script Info]
                Title: a

                [V4+ Styles]
                Format: Name, Fontname
                Style: Default,Arial

                [Events]
                Format: Layer, End, Start, Style, Name, Text
                Dialogue: 0,0:01:04.25,0:01:03.00,Default,,{\\p1}m 0 0 l 9 9{\\p0}42
                Comment: 0,0:00:09.00,0:00:08.00,Default,,unseen
                Dialogue: 0,0:00:02.00,0:00:01.50,Default,,{\\i1}GO{a remark}OD\\NDAY
                Dialogue: 1,0:00:02.00,0:00:01.50,Shadow,,GOOD\\NDAY
                """,
                """
                [Events]
                Dialogue: Marked=0,0:00:01.50,0:00:02.00,Default,,0,0,0,,GOOD\\nDAY
                Dialogue: Marked=0,0:01:03.00,0:01:04.25,Default,,0,0,0,,42
                """
            })
    void everyWayOfWritingGivesTheSameCues(String text) {
        assertThat(read(text)).containsExactly("1.5 2.0 GOOD DAY", "63.0 64.25 42");
        assertThat(notes).isEmpty();
    }

    /** Makes cues of 2 s that touch. A bar is a line break, and a cue that starts with a tilde lasts 10 ms. */
    private static String touching(String cues) {
        StringBuilder text = new StringBuilder();
        int millis = 0;
        int number = 1;
        for (String cue : cues.split(" / ", -1)) {
            int end = millis + (cue.startsWith("~") ? 10 : 2000);
            text.append(String.format(
                    Locale.ROOT,
                    "%d\n00:00:%02d,%03d --> 00:00:%02d,%03d\n%s\n\n",
                    number++,
                    millis / 1000,
                    millis % 1000,
                    end / 1000,
                    end % 1000,
                    cue.replace("~", "").replace('|', '\n')));
            millis = end;
        }
        return text.toString();
    }

    private String words(String cues) {
        return read(touching(cues)).stream().map(cue -> cue.split(" ", 3)[2]).collect(Collectors.joining(" / "));
    }

    @Test
    void rollingCaptionsGiveEachLineOnceAtItsOwnTime() {
        assertThat(read(touching("|a<00:00:01.200><c> b</c> / ~a b| / a b|c d / c d| / c d|e")))
                .containsExactly("0.0 2.01 a b", "2.01 6.01 c d", "6.01 8.01 e");
        assertThat(notes).singleElement().asString().contains("roll");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "a / a|b / a|b|c / b|c|d = a / b / c / d",
                "a b / a b|c = a b / c",
                "a b / ~a b / a b c d / ~c d / c d e = a b / c d / e",
                "a / a b / a b c = a / b / c",
                "no / ~no / no|no / ~no / no|yes = no / no / yes",
                "a / ~a / a|no / ~ / no way = a / no / no way",
                "no / no|no / no|no / no|yes = no / no / no / yes"
            })
    void everyKindOfRollingIsKnown(String cues, String once) {
        assertThat(words(cues)).isEqualTo(once);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NO / NO / NO",
                "GO HOME / HOME GOOD",
                "NO / NO|THANKS",
                "THANK YOU / THANK YOU FRIEND",
                "A|B / A|B / A|B"
            })
    void aCueThatReallyRepeatsStays(String cues) {
        assertThat(words(cues)).isEqualTo(cues.replace('|', ' '));
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "- MARTA: HELLO|- (door slams) / GOOD = HELLO / GOOD = door slams",
                "&gt;&gt; Dr. Ann Lee: hi >> SPEAKER 2: yes = hi yes = SPEAKER 2",
                "<v.loud Ann Lee>HELLO</v> = HELLO = Ann Lee",
                "-Marta (softly):HELLO. -Łucja: -5 = HELLO. -5 = Łucja",
                "- MARTA: A / MARTA: B / TIME: NOW = A / B / TIME: NOW = MARTA",
                "(a door|slams) / (sighs): HELLO (laughs) YOU = HELLO YOU = a door slams",
                "- [joy] ANNA: HELLO = [joy] HELLO = ANNA",
                "- 田中：はい（笑） = はい = 田中"
            })
    void speakersAndSoundsAreSkippedWithANote(String cues, String kept, String noted) {
        assertThat(words(cues)).isEqualTo(kept);
        assertThat(notes).anyMatch(note -> note.text().contains(noted));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "hand(n)#1 TREE(2) CALL (555) = hand(n)#1 TREE(2) CALL (555)",
                "-5 DEGREES|-.5|-$4 = -5 DEGREES -.5 -$4",
                "- 5 DOGS|- AT 3:30 = 5 DOGS AT 3:30",
                "- [speed: 1.5] I said: no = [speed: 1.5] I said: no",
                "OPEN - MONDAY: 9 = OPEN - MONDAY: 9",
                "WE OPEN|09:00 → 17:00|1:02:03.5|THANK-YOU = WE OPEN 09:00 → 17:00 1:02:03.5 THANK-YOU"
            })
    void wordsThatOnlyLookLikeSomethingElseStay(String cues, String kept) {
        assertThat(words(cues)).isEqualTo(kept);
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "1~00:00:01,000 –> 00:00:02,000~A = f:2",
                "00:01 --> 00:02~A~~00:00:03,000 00:00:04,000~B = f:4",
                "0:00:01.000,0:00:02.000~A~~0:00:03.000~B = f:4",
                "[Events]~Dialogue: 0,0:00:01.00,soon,,,0,0,0,,A = f:2",
                "[Events]~Dialogue: 0,0:00:01.00 = f:2",
                "[Script Info]~[Events]~Format: Text, Start~Dialogue: A,0:00:01.00 = f:3"
            })
    void damagedTimesAreNeverText(String text, String place) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(MudraException.class)
                .hasMessageStartingWith(place + ":");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "<tt:tt><body><p>A</p></body></tt:tt> = TTML",
                "<SAMI><BODY><SYNC Start><P>A = SAMI",
                "[ar:Ann]~[00:12.00]A = LRC",
                "{25}{50}A|B = MicroDVD",
                "[10][25]A = MPL2",
                "Scenarist_SCC V1.0 = Scenarist",
                "[INFORMATION]~[END INFORMATION]~00:00:01.00,00:00:02.00~A = SubViewer",
                "00:00:01:00 , 00:00:02:00 , A = Spruce",
                "<transcript><text>A</text></transcript> = YouTube",
                "[00:00.000 --> 00:03.000] A = transcript"
            })
    void otherFormatsAreRefusedByName(String text, String name) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining(name);
    }

    @Test
    void whatIsNoMarkupStays() {
        assertThat(
                        read(
                                "1:00:00,000 --> 1:00:01,000\na < b --> R&D <joy> &lt;i&gt; caf&eacute; <ruby>手<rt>て</rt></ruby>"))
                .containsExactly("3600.0 3601.0 a < b --> R&D <joy> <i> café 手");
    }

    @Test
    void cuesAreSortedAndMayOverlap() {
        assertThat(read("00:02 --> 00:04\nB\n\n00:01 --> 00:03\nA\n\n00:05 --> 00:06\n"))
                .containsExactly("1.0 3.0 A", "2.0 4.0 B");
        assertThat(notes).extracting(Note::place).containsExactlyInAnyOrder("f:4", "f:7");
    }

    @Test
    void everyProblemHasItsLine() {
        String text = "1\n00:02 --> 00:01\nA\n\n2\n00:0x --> 00:04\nB\n\n3\n00:61 --> 01:02\nC\n\n"
                + "4\n02:00 --> 02:01\nD\n\n5\nE";
        assertThatThrownBy(() -> read(text))
                .isInstanceOfSatisfying(
                        MudraException.class,
                        e -> assertThat(e.problems())
                                .extracting(problem -> problem.place())
                                .containsExactly("f:2", "f:6", "f:10", "f:17"));
        assertThatThrownBy(() -> read("WEBVTT\n")).hasMessageContaining("no cue");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "HELLO",
                "OPEN\n09:00 → 17:00",
                "[pause 2] 3:30",
                "Dialogue: a play",
                "16:55:51:38.453,61,0",
                "t,a\n0,1",
                "<!-- 00:01 --> 00:02 -->",
                "{\"label\": \"00:01 --> 00:02\"}"
            })
    void otherFilesAreNotTakenForSubtitles(String text) {
        assertThat(Subtitles.recognises(file(text))).isFalse();
    }
}
