package mudra.itest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ClipWriter;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.clip.ReadContext;
import mudra.api.clip.WriteContext;
import mudra.api.draw.Camera;
import mudra.api.draw.Picture;
import mudra.api.draw.Recolor;
import mudra.api.draw.Renderer;
import mudra.api.draw.Texture;
import mudra.api.lexicon.SayOptions;
import mudra.api.lexicon.Saying;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.api.speech.Language;
import mudra.api.speech.Sound;
import mudra.api.video.FilmOptions;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Data comes from a bundle with no Java, and services from the test's own bundle. The shrug plugin tests stages and items. */
public class ExtensionPointsIT extends InFelix {
    private static final int MAGENTA = 0xFFFF00FF;
    private static final Map<String, String> DATA = Map.of(
            "paradigms/sniff@1.0.paradigm.json", """
            {"format": "mudra-paradigm/1", "id": "sniff@1.0", "extends": "2.1", "removeStages": ["clearance"],
             "groups": [{"id": "sniff", "dimensions": [
               {"id": "sneer", "sided": true, "definition": "d", "low": "l", "high": "h", "range": [0, 1]},
               {"id": "skew", "definition": "d", "low": "l", "high": "h", "negatedInMirror": true}]}],
             "settings": {"face": {"sneer": {"positive": {"noseSneer*": 0.5}}}}}""",
            "lexicon/sniff.json", """
            {"format": "mudra-clip/1", "paradigm": "sniff@1.0", "marks": [{"label": "SNIFF", "start": 0, "end": 0.6}],
             "keys": [{"t": 0, "values": {"sneer_l": 0.8, "skew": 0.3}}, {"t": 0.6, "values": {"sneer_l": 0.8, "skew": 0.3}}]}""",
            "wardrobe/looks/studio-host/look.json", """
            {"format": "mudra-look/1", "body": "chibi"}""",
            "META-INF/MANIFEST.MF", """
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: studio.data
            Mudra-Content: paradigms, lexicon, wardrobe
            """);

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    /** A format that holds one turn of the head. */
    private record Yaw(String name, List<String> endings) implements ClipReader, ClipWriter {
        @Override
        public boolean recognises(Source source) {
            return new String(source.head(), UTF_8).startsWith("yaw ");
        }

        @Override
        public List<Clip> read(Source source, ReadContext context) {
            double yaw = Double.parseDouble(new String(source.head(), UTF_8).substring(4));
            return List.of(new Clip(
                    source.name(), "2.0", List.of(Key.at(0).value("h_yaw", yaw).build()), List.of()));
        }

        @Override
        public void write(Clip clip, OutputStream out, WriteContext context) throws IOException {
            out.write(("yaw " + clip.keys().get(0).values().get("h_yaw")).getBytes(UTF_8));
        }
    }

    private record Flood(String id) implements Renderer {
        @Override
        public Painter open(Camera camera, int background) {
            return (list, dest) -> Arrays.fill(dest.pixels(), MAGENTA);
        }

        @Override
        public Picture recolor(Texture texture, Recolor recolor) {
            throw new UnsupportedOperationException();
        }
    }

    private record Hum(String id) implements Language {
        @Override
        public List<Sound> pronounce(String text, Notes notes) {
            return List.of(new Sound("viseme_PP", 0.25 * text.length()));
        }
    }

    @Before
    public void installTheData() throws Exception {
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(jar)) {
            for (Map.Entry<String, String> file : DATA.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        context.installBundle("studio.data", new ByteArrayInputStream(jar.toByteArray()))
                .start();
    }

    @Test
    public void aDimensionDrivesTheFaceThroughCsvAndAMirror() {
        try (Job job = mudra.job(Notes.IGNORED)) {
            Path csv = folder.getRoot().toPath().resolve("sniff.csv");
            job.write(
                    job.read(Source.of(
                            "sniff.json", DATA.get("lexicon/sniff.json").getBytes(UTF_8))),
                    csv);
            Pose pose = pose(job, job.mirror(job.read(csv)), 0);
            assertEquals(0.4, pose.morph("noseSneerRight"), 1e-9);
            assertEquals(0, pose.morph("noseSneerLeft"), 0);
            assertEquals(-0.3, pose.value("skew"), 1e-9);
        }
    }

    @Test
    public void aLexiconsSignKeepsItsDimensionsAmongBuiltInSigns() {
        try (Job job = mudra.job(Notes.IGNORED)) {
            // The plugin states no language, so its sign joins ASL only on request.
            assertEquals(
                    Saying.How.SPELLED,
                    job.say("SNIFF", SayOptions.DEFAULT).words().get(0).how());
            Clip said = job.say("HELLO SNIFF FRIEND", SayOptions.DEFAULT.withBuiltIn(SayOptions.BuiltIn.ALL))
                    .clip();
            assertEquals("sniff@1.0", said.paradigm());
            List<Mark> marks = said.marks();
            assertEquals(0, pose(job, said, marks.get(0).start()).value("sneer_l"), 1e-9);
            assertEquals(
                    0.8,
                    pose(job, said, (marks.get(1).start() + marks.get(1).end()) / 2)
                            .value("sneer_l"),
                    1e-9);
            assertEquals(0, pose(job, said, marks.get(2).end()).value("sneer_l"), 1e-9);
        }
    }

    @Test
    public void aWardrobeAddsALook() {
        try (Job job = mudra.job(Notes.IGNORED)) {
            assertEquals("chibi", job.look("studio-host").body());
        }
    }

    @Test
    public void aFormatIsReadByItsContentAndWrittenByItsEnding() throws IOException {
        context.registerService(
                new String[] {ClipReader.class.getName(), ClipWriter.class.getName()},
                new Yaw("yaw file", List.of(".yaw")),
                null);
        try (Job job = mudra.job(Notes.IGNORED)) {
            Path out = folder.getRoot().toPath().resolve("turn.yaw");
            job.write(job.mirror(job.read(Source.of("turn.txt", "yaw 0.25".getBytes(UTF_8)))), out);
            assertEquals("yaw -0.25", Files.readString(out));
        }
    }

    @Test
    public void aRendererDrawsOnlyWhenItIsChosen() {
        context.registerService(Renderer.class, new Flood("flood"), null);
        try (Job job = mudra.job(Notes.IGNORED)) {
            assertEquals(MAGENTA, middlePixel(job, "flood"));
            assertNotEquals(MAGENTA, middlePixel(job, ""));
            String message = assertThrows(MudraException.class, () -> middlePixel(job, "fluid"))
                    .getMessage();
            assertTrue(message, message.contains("scanline, flood"));
        }
    }

    @Test
    public void aLanguagePronounces() {
        context.registerService(Language.class, new Hum("hum"), null);
        try (Job job = mudra.job(Notes.IGNORED)) {
            assertEquals(List.of(new Sound("viseme_PP", 0.75)), job.speech().pronounce("mmm", "hum"));
        }
    }

    private static int middlePixel(Job job, String renderer) {
        Picture picture = new Picture(16, 16);
        job.film(
                        new Clip("rest", "2.0", List.of(), List.of()),
                        FilmOptions.DEFAULT.withSize(16, 16).withRenderer(renderer))
                .draw(0, picture);
        return picture.pixels()[8 * 16 + 8];
    }

    private static Pose pose(Job job, Clip clip, double time) {
        Decoder decoder = job.decoder(clip, job.anatomy("reference"));
        return decoder.decode(time, decoder.newPose());
    }
}
