package mudra.acceptance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.testkit.Needs;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** One Markdown page of the manual. */
record Page(Path file, Node document) {
    /**
     * A block of code. One that names no language is {@code sh}.
     *
     * @param savedAs the file's name, if the paragraph above ends with one and a colon
     * @param runs false under a comment {@code <!-- not run: REASON -->}
     */
    record Block(String language, String text, Optional<String> savedAs, boolean runs) {}

    static List<Page> all() {
        Path root = Needs.root();
        return Stream.of(
                        Stream.of(root.resolve("README.md"), root.resolve("CHANGELOG.md")),
                        filesIn(root.resolve("docs")).stream()
                                .filter(Files::isDirectory)
                                .flatMap(group -> filesIn(group).stream()),
                        filesIn(root.resolve("examples")).stream().map(example -> example.resolve("README.md")))
                .flatMap(files -> files)
                .filter(file -> file.toString().endsWith(".md") && Files.exists(file))
                .map(Page::read)
                .toList();
    }

    static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Page read(Path file) {
        try {
            return new Page(file, Parser.builder().build().parse(Files.readString(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (Node node : below(document, Node.class)) {
            if (node instanceof FencedCodeBlock code) {
                blocks.add(block(node, code.getInfo().isEmpty() ? "sh" : code.getInfo(), code.getLiteral()));
            } else if (node instanceof IndentedCodeBlock code) {
                blocks.add(block(node, "sh", code.getLiteral()));
            }
        }
        return blocks;
    }

    List<Block> blocks(String language) {
        return blocks().stream().filter(b -> b.language().equals(language)).toList();
    }

    private static Block block(Node node, String language, String text) {
        Node above = node.getPrevious();
        boolean excused = above instanceof HtmlBlock comment
                && comment.getLiteral().strip().matches("<!-- not run: \\S.* -->");
        Optional<String> name = Optional.empty();
        if (!language.equals("sh")
                && above instanceof Paragraph
                && above.getLastChild() instanceof Text end
                && end.getLiteral().equals(":")
                && end.getPrevious() instanceof Code code
                && code.getLiteral().matches("\\S+\\.[a-z]+")) {
            name = Optional.of(code.getLiteral());
        }
        return new Block(language, text, name, !excused);
    }

    List<String> codeSpans() {
        return below(document, Code.class).stream().map(Code::getLiteral).toList();
    }

    /** Returns where the links and the pictures lead, other sites left out. */
    List<String> links() {
        return Stream.concat(
                        below(document, Link.class).stream().map(Link::getDestination),
                        pictures().stream().map(Image::getDestination))
                .filter(link -> !link.matches("https?://.*"))
                .toList();
    }

    List<Image> pictures() {
        return below(document, Image.class);
    }

    Path target(String link) {
        String path = link.replaceFirst("#.*", "");
        return path.isEmpty() ? file : file.resolveSibling(path).normalize();
    }

    /** Returns the headings' anchors, as GitHub makes them. */
    List<String> anchors() {
        return below(document, Heading.class).stream()
                .map(heading -> words(heading)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-'))
                .toList();
    }

    static String words(Node parent) {
        StringBuilder words = new StringBuilder();
        for (Node node : below(parent, Node.class)) {
            if (node instanceof Text text) {
                words.append(text.getLiteral());
            } else if (node instanceof Code code) {
                words.append(code.getLiteral());
            }
        }
        return words.toString();
    }

    private static <T> List<T> below(Node parent, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
            found.addAll(below(node, type));
        }
        return found;
    }

    @Override
    public String toString() {
        return Needs.root().relativize(file).toString();
    }
}
