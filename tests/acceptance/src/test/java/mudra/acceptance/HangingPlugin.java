package mudra.acceptance;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import mudra.acceptance.plugin.HangingStage;

/** Builds the plugin NAME, whose paradigm {@code NAME@1.0} runs a {@link HangingStage} of that name. */
final class HangingPlugin {
    private HangingPlugin() {}

    /** Puts it into a plugins folder in one step. {@code earlier} names other plugins' stages to run before its own. */
    static void install(Path plugins, String name, String behaviour, Path trigger, String... earlier)
            throws IOException {
        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version", "1.0",
                        "Bundle-ManifestVersion", "2",
                        "Bundle-SymbolicName", name,
                        "Bundle-Version", "1.0",
                        "Import-Package", "mudra.api.paradigm,mudra.api.rig",
                        "Service-Component", "stage.xml",
                        "Mudra-Content", "paradigms")
                .forEach(manifest.getMainAttributes()::putValue);
        StringBuilder stages = new StringBuilder();
        for (String stage : earlier) {
            stages.append("{\"id\": \"").append(stage).append("\"}, ");
        }
        String classFile = HangingStage.class.getName().replace('.', '/') + ".class";
        Path next = plugins.resolve(".next");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(next), manifest);
                InputStream code = HangingStage.class.getResourceAsStream("/" + classFile)) {
            jar.putNextEntry(new JarEntry(classFile));
            code.transferTo(jar);
            add(jar, "stage.xml", """
                    <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="stage" init="1">
                      <implementation class="%s"/>
                      <property name="id" value="%s"/>
                      <property name="behaviour" value="%s"/>
                      <property name="trigger" value="%s"/>
                      <service><provide interface="mudra.api.paradigm.Stage"/></service>
                    </scr:component>
                    """.formatted(HangingStage.class.getName(), name, behaviour, trigger));
            add(jar, "paradigms/own.paradigm.json", """
                    {"format": "mudra-paradigm/1", "id": "%s@1.0", "extends": "2.0", "stages": [%s{"id": "%s"}]}
                    """.formatted(name, stages, name));
        }
        Files.move(next, plugins.resolve(name + ".jar"), StandardCopyOption.ATOMIC_MOVE);
    }

    private static void add(JarOutputStream jar, String path, String text) throws IOException {
        jar.putNextEntry(new JarEntry(path));
        jar.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
