package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.lexicon.SayOptions;
import mudra.api.puppet.Look;

/** A small clean file of each text format, and a way to see what was read from it. */
final class SavedSamples {
    enum Syntax {
        JSON,
        TABLE,
        XML,
        LINES
    }

    @FunctionalInterface
    interface Reading {
        String of(Job job, Path file) throws IOException;
    }

    /**
     * @param text with single quotes for double ones
     * @param shows a part of the result, worked out from the text
     */
    record Sample(String name, Syntax syntax, String text, Reading reading, String shows) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static final String CLIP = """
            {'format': 'mudra-clip/1', 'paradigm': '2.0', 'keys': [
              {'t': 0.25, 'ease': 'linear', 'values': {'h_yaw': -0.5}, 'anchor': {'l': 'chin'}, 'affect': {'joy': 0.4}},
              {'t': 1.5, 'hand': {'r': 'fist'}, 'viseme': {'viseme_PP': 0.7}, 'eye_lookat': 'hand_r',
               'contact': [{'mover': 'index_tip_r', 'target': 'nose'}]}],
             'marks': [{'label': 'É 手 มือ', 'start': 0.25, 'end': 1.5}]}
            """;

    static final List<Sample> ALL = List.of(
            new Sample("clip.json", Syntax.JSON, CLIP, SavedSamples::clip, "É 手 มือ"),
            new Sample("clip.csv", Syntax.TABLE, """
                    t,h_yaw,ease,anchor_l,viseme,mark,mark_end,paradigm
                    0.25,-0.5,linear,chin 0.5,viseme_PP 0.7,É 手 มือ,1.5,2.0
                    1.5,0.125,,,,,,
                    """, SavedSamples::clip, "\"h_yaw\": 0.125"),
            new Sample("index.csv", Syntax.TABLE, """
                    path,start,end,glosses,signed_language
                    sign.json,250.5,1400,É,ase
                    """, SavedSamples::index, "\"label\": \"É\""),
            new Sample("look.json", Syntax.JSON, """
                    {'format': 'mudra-look/1', 'body': 'signer', 'colors': {'skin': ['#9a6240', '#7a4730']},
                     'face': {'nose': {'scale': 1.25}}, 'hands': {'scale': 1.125}}
                    """, SavedSamples::look, "scale=1.25"),
            new Sample("item.json", Syntax.JSON, """
                    {'format': 'mudra-item/1', 'slots': ['hat'],
                     'meshes': [{'name': 'hat', 'bone': 'nowhere', 'depth': 620.5, 'layers': []}]}
                    """, SavedSamples::problems, "nowhere"),
            new Sample("plain.paradigm.json", Syntax.JSON, """
                    {'format': 'mudra-paradigm/1', 'id': '9.0', 'extends': '2.1', 'removeStages': ['affect'],
                     'settings': {'clearance': {'forearmRadius': 0.15}}}
                    """, SavedSamples::problems, "[]"),
            new Sample("sign.sigml", Syntax.XML, """
                    <?xml version='1.0' encoding='UTF-8'?>
                    <sigml>
                    <hamgestural_sign gloss='É 手 มือ'><sign_manual>
                    <handconfig handshape='fist' extfidir='u' palmor='d'/>
                    <location_bodyarm location='chest'/>
                    </sign_manual></hamgestural_sign>
                    </sigml>
                    """, SavedSamples::clip, "É 手 มือ"),
            new Sample("sign.hamnosys", Syntax.LINES, "É 手\t\uE000\uE020\uE038\n", SavedSamples::clip, "É 手"),
            new Sample("cues.srt", Syntax.LINES, """
                    1
                    00:00:01,500 --> 00:00:04,000
                    HELLO
                    """, SavedSamples::cues, "HELLO"),
            new Sample("cues.vtt", Syntax.LINES, """
                    WEBVTT

                    00:01.500 --> 00:04.000
                    HELLO
                    """, SavedSamples::cues, "HELLO"),
            new Sample("rhubarb.tsv", Syntax.TABLE, "0.00\tX\n0.25\tD\n0.75\tX\n", SavedSamples::clip, "viseme_aa"),
            new Sample("rhubarb.xml", Syntax.XML, """
                    <rhubarbResult>
                    <mouthCues><mouthCue start='0.25' end='0.75'>D</mouthCue></mouthCues>
                    </rhubarbResult>
                    """, SavedSamples::clip, "viseme_aa"),
            new Sample("rhubarb.json", Syntax.JSON, """
                    {'mouthCues': [{'start': 0.25, 'end': 0.75, 'value': 'D'}]}
                    """, SavedSamples::clip, "viseme_aa"),
            new Sample("polly.marks", Syntax.JSON, """
                    {'time': 250, 'type': 'viseme', 'value': 'a'}
                    {'time': 750, 'type': 'viseme', 'value': 'sil'}
                    """, SavedSamples::clip, "viseme_aa"),
            new Sample("azure.json", Syntax.JSON, """
                    [{'audioOffset': 2500000, 'visemeId': 2},
                     {'audioOffset': 7500000, 'visemeId': 0}]
                    """, SavedSamples::clip, "viseme_aa"),
            new Sample(
                    "moho.dat", Syntax.LINES, "MohoSwitch1\n1 rest\n7 AI\n19 rest\n", SavedSamples::clip, "viseme_aa"),
            new Sample(
                    "voice.pgo",
                    Syntax.LINES,
                    "lipsync version 1\na.wav\n24\n24\n1\nVoice\nAh\n1\nAh\n6\n18\n1\nAh 6 18 1\n6 AI\n",
                    SavedSamples::clip,
                    "viseme_aa"),
            new Sample(
                    "voice.TextGrid",
                    Syntax.LINES,
                    "File type = 'ooTextFile'\nObject class = 'TextGrid'\n0\n1\n<exists>\n1\n'IntervalTier'\n'phones'\n0\n1\n1\n0.25\n0.75\n'AA1'\n",
                    SavedSamples::clip,
                    "viseme_aa"),
            new Sample("take.csv", Syntax.TABLE, """
                    Timecode,BlendShapeCount,JawOpen,EyeBlinkLeft
                    10:00:00:00,61,0.25,0.5
                    10:00:00:01,61,0.5,0.5
                    """, SavedSamples::clip, "m_jaw"),
            new Sample("art.svg", Syntax.XML, """
                    <?xml version='1.0' encoding='UTF-8'?>
                    <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'>
                    <g id='É'><rect x='2.5' y='2.5' width='10' height='10' fill='#C9573F'/></g>
                    </svg>
                    """, SavedSamples::problems, "[]"),
            new Sample("model.gltf", Syntax.JSON, """
                    {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}],
                     'nodes': [{'name': 'Hips', 'translation': [0, 0.875, 0]}]}
                    """, SavedSamples::problems, "bones are missing: head"));

    private SavedSamples() {}

    private static String clip(Job job, Path file) {
        assertThat(job.formats().isClip(Source.of(file)))
                .as("known by its content")
                .isTrue();
        return written(job, job.read(file));
    }

    private static String cues(Job job, Path file) {
        assertThat(job.formats().validate(Source.of(file))).isEmpty();
        return written(job, job.say(Source.of(file), SayOptions.DEFAULT).clip());
    }

    private static String index(Job job, Path file) throws IOException {
        Files.writeString(file.resolveSibling("sign.json"), CLIP.replace('\'', '"'));
        SayOptions own = SayOptions.DEFAULT.withLexicons(List.of(job.lexicon(file.toString())));
        return written(job, job.say("É", own).clip());
    }

    private static String look(Job job, Path file) {
        Look look = job.look(file.toString());
        return List.of(new TreeMap<>(look.colors()), look.face(), look.handScale()) + " "
                + job.formats().validate(Source.of(file));
    }

    private static String problems(Job job, Path file) {
        return job.formats().validate(Source.of(file)).stream()
                .map(problem -> problem.cause() + problem.fix())
                .toList()
                .toString();
    }

    private static String written(Job job, Clip clip) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        job.formats().write(clip, job.anatomy("reference"), FrameRate.DEFAULT, "CLIP.JSON", out);
        return out.toString(StandardCharsets.UTF_8);
    }
}
