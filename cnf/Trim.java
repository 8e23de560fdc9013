import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** {@code Trim LIST IN.jar OUT.jar}: copies the API's jar with only the listed types and members, and no code. */
public final class Trim {
    private static final String ROOT = "mudra/api/";
    private static final Pattern API_TYPE = Pattern.compile("L" + ROOT + "([\\w/$]+)");

    /** The members of each type, by its path below {@link #ROOT}. */
    private final Map<String, List<String>> promised = new HashMap<>();

    /** Listed names that the jar lacks, and types that a listed member needs and the list lacks. */
    private final Set<String> faults = new TreeSet<>();

    private Trim(Path list) throws IOException {
        for (String line : Files.readAllLines(list)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                List<String> words = List.of(line.split(" +"));
                String type = words.get(0).replace('.', '/');
                List<String> members = words.subList(1, words.size());
                promised.merge(type, members, (a, b) -> Stream.concat(a.stream(), b.stream()).toList());
                faults.add("the jar lacks " + type);
                members.forEach(member -> faults.add("the jar lacks " + type + " " + member));
            }
        }
    }

    public static void main(String[] args) throws IOException {
        Trim trim = new Trim(Path.of(args[0]));
        try (ZipFile in = new ZipFile(args[1]);
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(Path.of(args[2])))) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                String type = entry.getName().replace(ROOT, "").replace(".class", "");
                boolean isPromised = trim.promised.containsKey(type);
                if (isPromised || type.endsWith("package-info") || type.endsWith("MANIFEST.MF")) {
                    byte[] bytes = in.getInputStream(entry).readAllBytes();
                    ZipEntry copy = new ZipEntry(entry.getName());
                    copy.setTimeLocal(entry.getTimeLocal());
                    out.putNextEntry(copy);
                    out.write(isPromised ? trim.trimmed(type, bytes) : bytes);
                }
            }
        }
        trim.faults.forEach(fault -> System.err.println(args[0] + ": " + fault));
        System.exit(trim.faults.isEmpty() ? 0 : 1);
    }

    private byte[] trimmed(String type, byte[] bytes) {
        faults.remove("the jar lacks " + type);
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor filter = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public FieldVisitor visitField(int access, String name, String descriptor, String generic, Object value) {
                return keeps(type, access, name, name, descriptor + generic)
                        ? super.visitField(access, name, descriptor, generic, value)
                        : null;
            }

            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String generic, String[] thrown) {
                String listed = name.replace("<init>", "new");
                String overload = Stream.of(Type.getArgumentTypes(descriptor))
                        .map(argument -> argument.getClassName().replaceAll(".*\\.", ""))
                        .collect(Collectors.joining(",", listed + "(", ")"));
                // A record that lacked these would seem to inherit them as abstract methods.
                return Set.of("equals", "hashCode", "toString").contains(name)
                                || keeps(type, access, listed, overload, descriptor + generic)
                        ? super.visitMethod(access, name, descriptor, generic, thrown)
                        : null;
            }
        };
        new ClassReader(bytes).accept(filter, ClassReader.SKIP_CODE);
        return writer.toByteArray();
    }

    private boolean keeps(String type, int access, String name, String overload, String signature) {
        List<String> matches =
                Stream.of("*", name, overload).filter(promised.get(type)::contains).toList();
        if (matches.isEmpty() || (access & Opcodes.ACC_PUBLIC) == 0) {
            return false;
        }
        matches.forEach(member -> faults.remove("the jar lacks " + type + " " + member));
        API_TYPE.matcher(signature)
                .results()
                .filter(used -> !promised.containsKey(used.group(1)))
                .forEach(used -> faults.add(type + " " + overload + " needs " + used.group(1)));
        return true;
    }
}
