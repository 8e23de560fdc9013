package mudra.format.video.internal.ffmpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mudra.api.base.MudraException;
import mudra.api.video.FilmOutput;
import mudra.api.video.Inset;
import mudra.format.video.internal.Judge;
import mudra.format.video.internal.TestFilm;
import mudra.format.video.internal.WriterFixture;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sources are made by ffmpeg, and results judged by ffprobe. */
@Timeout(120)
class OverlayTest extends WriterFixture {
    private static final int RED = 0xFFD02030;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int GREY = 0xFF808080;
    private static final TestFilm RED_FILM = TestFilm.of(40, 40, 31, true, (x, y, frame) -> RED);
    private static final String GROUND = "-f lavfi -i color=0x808080:s=96x64:d=1:r=";
    private static final String X264 = " -c:v libx264 -preset veryfast";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "in.mp4|out.mp4|30000/1001 -f lavfi -i sine=d=1 -f lavfi -i sine=880:d=1.2 -map 0 -map 1 -map 2",
                "in.mp4|out.mp4|50 -vf select=lt(n\\,20)+not(mod(n\\,3)) -fps_mode vfr",
                "in.mov|out.mov|24 -f lavfi -i sine=d=1 -c:a pcm_s24le",
            })
    void everyFrameKeepsItsTimeAndTheSoundItsBytes(String from, String to, String making) throws IOException {
        Path source = make(from, GROUND + making + X264);

        Path result =
                write(TestFilm.of(40, 40, 28, true, (x, y, frame) -> RED), over(source, to, Inset.Corner.BOTTOM_RIGHT));

        for (String facts : List.of(
                "-select_streams v -show_entries frame=pts_time",
                "-show_entries format=duration:stream=codec_type,width,height,r_frame_rate,nb_frames",
                "-select_streams a -show_data_hash md5 -show_entries packet=data_hash")) {
            assertThat(Judge.probe(result, facts))
                    .as(facts)
                    .containsExactlyInAnyOrderElementsOf(Judge.probe(source, facts));
        }
        assertThat(Judge.frames(result, 96, 64))
                .isNotEmpty()
                .allSatisfy(frame -> assertRedIn(frame, 96, 64, 32, 96, 64));
    }

    @Test
    void eachFrameShowsTheSignerAtItsOwnTimeThoughTheContainerRoundsIt() throws IOException {
        Path source = make("in.mkv", GROUND + "30" + X264);
        TestFilm flicker = TestFilm.of(40, 40, 31, false, (x, y, frame) -> frame % 2 == 0 ? RED : 0);

        List<int[]> frames = Judge.frames(write(flicker, over(source, "out.mp4", Inset.Corner.TOP_LEFT)), 96, 64);

        assertThat(frames).hasSize(30);
        for (int frame = 0; frame < 30; frame++) {
            assertThat(Judge.difference(frames.get(frame)[10 * 96 + 10], frame % 2 == 0 ? RED : GREY))
                    .isLessThan(8);
        }
        assertThat(notes).isEmpty();
    }

    @Test
    void aPhoneVideoIsTurnedUpright() throws IOException {
        Path source = make("turned.mp4", GROUND + "25" + X264);
        // Versions of ffmpeg differ in how a rotation is given, so the track header's matrix is set here.
        patch(source, "tkhd", 44, 0, -0x10000, 0, 0x10000, 0);
        assertThat(Judge.probe(source, "-show_entries stream_side_data=rotation"))
                .isNotEmpty();

        Path result = write(RED_FILM, over(source, "out.mp4", Inset.Corner.BOTTOM_LEFT));

        assertThat(Judge.probe(result, "-show_entries stream=width,height:stream_side_data=rotation"))
                .containsExactly("width=64", "height=96");
        assertRedIn(Judge.frames(result, 64, 96).get(0), 64, 0, 48, 48, 96);
    }

    @Test
    void widePixelsDoNotStretchTheSigner() throws IOException {
        Path result = write(
                RED_FILM, over(make("in.mp4", GROUND + "25 -vf setsar=2" + X264), "out.mp4", Inset.Corner.TOP_RIGHT));

        assertThat(Judge.probe(result, "-show_entries stream=sample_aspect_ratio"))
                .containsExactly("sample_aspect_ratio=2:1");
        assertRedIn(Judge.frames(result, 96, 64).get(0), 96, 80, 0, 96, 32);
    }

    @Test
    void oddSidesAndOtherSoundAreNoted() throws IOException {
        Path source = make("in.avi", GROUND + "25 -f lavfi -i sine=d=1 -vf scale=95:63 -c:v png -c:a pcm_s16le");

        Path result = write(RED_FILM, over(source, "out.mp4", Inset.Corner.TOP_LEFT));

        assertThat(Judge.probe(result, "-show_entries stream=codec_name,duration"))
                .containsExactly("codec_name=h264", "duration=1.000000", "codec_name=aac", "duration=1.000000");
        assertRedIn(Judge.frames(result, 96, 64).get(0), 96, 0, 0, 32, 32);
        assertThat(notes.toString()).contains("96x64", "pcm_s16le sound is encoded again");
    }

    @Test
    void aShortClipHoldsToTheEndOfAWebM() throws IOException {
        Path source = make("in.mp4", GROUND + "25 -f lavfi -i sine=d=1" + X264);

        Path result = write(
                TestFilm.of(40, 40, 4, true, (x, y, frame) -> RED), over(source, "out.webm", Inset.Corner.TOP_LEFT));

        assertThat(Judge.probe(result, "-show_entries stream=codec_name"))
                .containsExactly("codec_name=vp9", "codec_name=opus");
        assertRedIn(Judge.frames(result, 96, 64).get(24), 96, 0, 0, 32, 32);
        assertThat(Judge.frames(result, 96, 64)).hasSize(25);
        assertThat(notes.toString()).contains("holds the last pose");
    }

    @ParameterizedTest
    @CsvSource({"in.mp4,out.mp4", "in.mkv,out.webm", "in.mov,out.mov"})
    void signingThatOutlastsTheVideoGoesOnOverItsLastFrame(String from, String to) throws IOException {
        Path source =
                make(from, GROUND + "10 -f lavfi -i sine=d=1 -vf drawbox=c=white:t=fill:enable=eq(n\\,9) -bf 0" + X264);
        TestFilm late = TestFilm.of(40, 40, 61, false, (x, y, frame) -> frame >= 60 ? RED : 0);

        Path result = write(late, over(source, to, Inset.Corner.TOP_LEFT));

        List<int[]> frames = Judge.frames(result, 96, 64);
        assertThat(frames).hasSize(21);
        assertColour(frames.get(8)[50 * 96 + 80], GREY);
        assertColour(frames.get(19)[10 * 96 + 10], WHITE);
        assertColour(frames.get(20)[10 * 96 + 10], RED);
        assertColour(frames.get(20)[50 * 96 + 80], WHITE);
        List<Double> times = numbers(result, "-select_streams v -show_entries frame=pts_time");
        assertThat(IntStream.range(1, 21).mapToDouble(i -> times.get(i) - times.get(i - 1)))
                .allMatch(gap -> Math.abs(gap - 0.1) < 0.002);
        assertThat(notes.toString()).contains("last frame is held").doesNotContain("ffmpeg said");
    }

    @Test
    void theSignerMovesOverSlides() throws IOException {
        Path source = make("in.mp4", "-f lavfi -i color=0x808080:s=96x64:d=2:r=1" + X264);
        TestFilm brief = TestFilm.of(40, 40, 61, false, (x, y, frame) -> frame / 6 == 7 ? RED : 0);

        List<int[]> frames = Judge.frames(write(brief, over(source, "out.mp4", Inset.Corner.TOP_LEFT)), 96, 64);

        assertThat(frames).hasSize(50);
        assertThat(IntStream.range(0, 50).filter(i -> Judge.difference(frames.get(i)[10 * 96 + 10], RED) < 8))
                .containsExactly(35, 36, 37, 38, 39);
    }

    @Test
    void whatAnEditListDiscardsIsNeitherSeenNorHeard() throws IOException {
        Path source = make(
                "in.mp4",
                "-f lavfi -i color=0x808080:s=96x64:d=4:r=10 -f lavfi -i sine=d=4 -movie_timescale 1000" + X264);
        // The first edit's length, in milliseconds.
        patch(source, "elst", 12, 1000);

        Path result = write(RED_FILM, over(source, "out.mp4", Inset.Corner.TOP_LEFT));

        assertThat(Judge.frames(result, 96, 64)).hasSize(10);
        assertThat(numbers(result, "-show_entries stream=duration"))
                .hasSize(2)
                .allMatch(seconds -> Math.abs(seconds - 1) < 0.05);
    }

    @Test
    void theSoundFollowsACutInTheMiddle() throws IOException {
        // The tone starts at 4 s. The offset gives each track an edit list of two entries.
        Path source = make(
                "in.mp4",
                "-f lavfi -i color=0x808080:s=96x64:d=5:r=10 -f lavfi -i aevalsrc=gt(t\\,4)*sin(3000*t):d=5:s=48000"
                        + " -movie_timescale 1000 -video_track_timescale 48000 -output_ts_offset 1 -bf 0" + X264);
        // They become the seconds from 0 and from 3.5.
        patch(source, "elst", 12, 1000, 0, 0x10000, 1000, 168_000, 0x10000);

        Path result = write(RED_FILM, over(source, "out.mp4", Inset.Corner.TOP_LEFT));

        assertThat(Judge.frames(result, 96, 64).size()).isEqualTo(20);
        byte[] samples = Judge.run("ffmpeg", "-i FILE -ar 2000 -f s8 -", result);
        assertThat(samples.length / 2000.0).isBetween(1.95, 2.1);
        int firstLoud = IntStream.range(0, samples.length)
                .filter(i -> samples[i] > 30)
                .min()
                .orElseThrow();
        assertThat(firstLoud / 2000.0).isBetween(1.45, 1.56);
    }

    @Test
    void aPhonesExtraTracksDoNotStopIt() throws IOException {
        Path source = make(
                "in.mov",
                GROUND + "25 -f lavfi -i sine=d=1 -map 0 -map 1 -map 1 -c:a:0 alac -c:a:1 aac -timecode 01:00:00:00"
                        + X264);
        relabel(source, "alac", "apac");

        Path result = write(RED_FILM, over(source, "out.mp4", Inset.Corner.TOP_LEFT));

        assertThat(Judge.probe(result, "-select_streams a -show_entries stream=codec_name"))
                .containsExactly("codec_name=aac");
        assertThat(notes).singleElement().asString().contains("cannot decode the sound of track 1");
    }

    @Test
    void aVideoWhoseOnlySoundCannotBeDecodedIsRefused() throws IOException {
        Path source = make("in.mov", GROUND + "25 -f lavfi -i sine=d=1 -c:a alac" + X264);
        relabel(source, "alac", "apac");

        assertThatThrownBy(() -> write(RED_FILM, over(source, "out.mp4", Inset.Corner.TOP_LEFT)))
                .hasMessageContaining("would be silent");
    }

    @ParameterizedTest
    @CsvSource({
        "in.mov,prores_ks -pix_fmt yuva444p10le,out.mov,0",
        "in.mov,qtrle,out.webm,0",
        "in.webm,libvpx-vp9 -pix_fmt yuva420p,out.mov,0",
        "in.webm,libvpx -auto-alt-ref 0 -pix_fmt yuva420p,out.webm,0",
        "in.mov,png,out.mp4,255"
    })
    void whatIsClearStaysClearOrLiesOnWhite(String from, String encoder, String to, int alpha) throws IOException {
        Path source = make(from, "-f lavfi -i color=black@0:s=96x64:d=1:r=10,format=rgba -c:v " + encoder);

        int[] frame = Judge.frames(write(RED_FILM, over(source, to, Inset.Corner.TOP_LEFT)), 96, 64)
                .get(5);

        assertColour(frame[10 * 96 + 10], RED);
        assertColour(frame[50 * 96 + 80], alpha == 0 ? 0 : WHITE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tff", "bff"})
    void anInterlacedVideoLosesItsCombs(String order) throws IOException {
        Path source = make(
                "in.mp4",
                "-f lavfi -i color=black:s=96x64:d=1:r=50 -vf geq=lum=if(lt(X\\,2*N)\\,235\\,16):cb=128:cr=128,interlace=lowpass=off:scan="
                        + order + " -flags +ildct+ilme -crf 5" + X264);

        Path result = write(RED_FILM, over(source, "out.mp4", Inset.Corner.TOP_LEFT));

        assertThat(combing(source)).isGreaterThan(200);
        assertThat(combing(result)).isLessThan(40);
        assertThat(Judge.frames(result, 96, 64)).hasSize(25);
        assertThat(Judge.probe(result, "-show_entries stream=field_order")).containsExactly("field_order=progressive");
    }

    /** BT.2408 puts the white of graphics at 75% of an HLG signal, and 58% of a PQ one. */
    @ParameterizedTest
    @CsvSource({"arib-std-b67,0xFFBFBFBF", "smpte2084,0xFF949494"})
    void overHdrTheSignersWhiteIsTheReferenceWhite(String curve, long white) throws IOException {
        Path source = make(
                "in.mp4",
                GROUND + "25 -vf format=yuv420p10le,setparams=colorspace=bt2020nc:color_primaries=bt2020:color_trc="
                        + curve + X264);

        Path result = write(
                TestFilm.of(40, 40, 31, true, (x, y, frame) -> WHITE), over(source, "out.mp4", Inset.Corner.TOP_LEFT));

        assertColour(Judge.frames(result, 96, 64).get(0)[10 * 96 + 10], (int) white);
        assertThat(Judge.probe(result, "-show_entries stream=color_transfer,color_primaries"))
                .containsExactly("color_transfer=" + curve, "color_primaries=bt2020");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.mp4", "out.webm"})
    void subtitlesAreKept(String name) throws IOException {
        Path cues = Files.writeString(folder.resolve("a.srt"), "1\n00:00:00,200 --> 00:00:00,800\nGood morning\n");
        Path source = make("in.mkv", GROUND + "25 -i " + cues + " -c:s srt" + X264);

        Path result = write(RED_FILM, over(source, name, Inset.Corner.TOP_LEFT));

        assertThat(new String(Judge.run("ffmpeg", "-i FILE -f srt -", result), StandardCharsets.UTF_8))
                .contains("00:00:00,200 --> 00:00:00,800", "Good morning");
    }

    @ParameterizedTest
    @CsvSource({
        "over-edit-list/trimmed.mp4,out.mp4,v,nb_frames=10",
        "over-iphone-apac/phone.mov,out.mp4,a,codec_name=aac",
        "over-alpha/clear.mov,out.mov,v,pix_fmt=yuva444p12le",
        "over-interlaced/interlaced.mp4,out.mp4,v,field_order=progressive"
    })
    void videosThatOthersMade(String video, String to, String kind, String fact) throws IOException {
        Path result = write(RED_FILM, over(Needs.shared("cases/" + video), to, Inset.Corner.TOP_LEFT));

        assertThat(Judge.probe(result, "-select_streams " + kind + " -show_entries stream=" + fact.split("=", -1)[0]))
                .containsExactly(fact);
    }

    @Test
    void whatCannotBeDoneIsRefused() throws IOException {
        Path sound = make("sound.mp4", "-f lavfi -i sine=d=0.2");
        Path text = Files.writeString(folder.resolve("text.mp4"), "no video");
        Map.of(
                        over(sound, "out.mp4", Inset.Corner.TOP_LEFT), "it holds no video",
                        over(text, "out.mp4", Inset.Corner.TOP_LEFT), "ffmpeg cannot read it",
                        over(text, "text.mp4", Inset.Corner.TOP_LEFT), "another name",
                        over(text, "out.gif", Inset.Corner.TOP_LEFT), "cannot hold the video",
                        over(text, "out.mp4", Inset.Corner.TOP_LEFT).withAudio(sound), "keeps its own sound")
                .forEach((output, words) -> assertThatThrownBy(() -> write(RED_FILM, output))
                        .isInstanceOf(MudraException.class)
                        .hasMessageContaining(words));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("sound.mp4", "text.mp4");
    }

    private Path make(String name, String arguments) throws IOException {
        Judge.run("ffmpeg", arguments + " FILE", folder.resolve(name));
        return folder.resolve(name);
    }

    /** Writes numbers into every MP4 box of a name, so many bytes after the name's start. */
    private static void patch(Path file, String box, int offset, int... numbers) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        for (int at = text.indexOf(box); at >= 0; at = text.indexOf(box, at + 1)) {
            ByteBuffer.wrap(bytes).position(at + offset).asIntBuffer().put(numbers);
        }
        Files.write(file, bytes);
    }

    private static void relabel(Path file, String box, String name) throws IOException {
        patch(
                file,
                box,
                0,
                ByteBuffer.wrap(name.getBytes(StandardCharsets.US_ASCII)).getInt());
    }

    private static List<Double> numbers(Path file, String options) throws IOException {
        return Judge.probe(file, options).stream()
                .map(line -> Double.valueOf(line.split("=", -1)[1]))
                .toList();
    }

    /** Returns the largest difference between two neighbouring rows below the signer, in a middle frame. */
    private static int combing(Path file) throws IOException {
        int[] frame = Judge.frames(file, 96, 64).get(12);
        return IntStream.range(48 * 96, 49 * 96)
                .map(i -> Judge.difference(frame[i], frame[i + 96]))
                .max()
                .orElseThrow();
    }

    private static void assertColour(int pixel, int expected) {
        assertThat(Judge.difference(pixel, expected))
                .as("%08X for %08X", pixel, expected)
                .isLessThan(8);
    }

    private FilmOutput over(Path video, String name, Inset.Corner corner) {
        return to(name).withInset(new Inset(video, corner, 0.5));
    }

    /** Checks every pixel but those near the rectangle's edges, where colour is blurred. */
    private static void assertRedIn(int[] frame, int width, int left, int top, int right, int bottom) {
        assertThat(IntStream.range(0, frame.length).filter(i -> {
                    int inside = Math.min(
                            Math.min(i % width - left, right - 1 - i % width),
                            Math.min(i / width - top, bottom - 1 - i / width));
                    return Math.abs(inside) > 4 && Judge.difference(frame[i], inside > 0 ? RED : GREY) > 8;
                }))
                .isEmpty();
    }
}
