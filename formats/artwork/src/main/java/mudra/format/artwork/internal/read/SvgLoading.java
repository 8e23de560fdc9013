package mudra.format.artwork.internal.read;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.output.Output;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.draw.Picture;
import mudra.io.drawing.Cel;
import mudra.io.file.Pictures;
import mudra.io.text.Problems;
import mudra.io.text.Text;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses SVG and hands it to the renderer. Nothing is loaded from outside the file. */
public record SvgLoading(String file, PixelBudget budget, Notes notes) {
    /** {@link SvgLimits} has bounded the drawing. The renderer's own limits would refuse real artwork. */
    private static final DocumentLimits UNLIMITED =
            new DocumentLimits(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** Illustrator declares entities for a few addresses. This bounds their uses and their characters in all. */
    private static final int MOST_ENTITIES = 50_000;

    private static final int MOST_ENTITY_CHARACTERS = 5_000_000;

    static final String SIMPLIFY = "Simplify it, or export it as OpenRaster or PNG.";

    public SvgLoading(String file) {
        this(file, new PixelBudget(file), Notes.IGNORED);
    }

    public Element parse(String text) {
        try {
            DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultNSInstance();
            parsers.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            parsers.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parsers.setAttribute("jdk.xml.maxElementDepth", Limits.DEFAULT.nesting());
            parsers.setAttribute("jdk.xml.entityExpansionLimit", MOST_ENTITIES);
            parsers.setAttribute("jdk.xml.totalEntitySizeLimit", MOST_ENTITY_CHARACTERS);
            DocumentBuilder parser = parsers.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(new InputSource(new StringReader(text.stripLeading())))
                    .getDocumentElement();
        } catch (SAXException | IOException | ParserConfigurationException e) {
            String place = e instanceof SAXParseException at ? file + ":" + at.getLineNumber() : file;
            // The JDK's codes for its limits are the same in every language.
            String said = String.valueOf(e.getMessage());
            if (said.startsWith("JAXP00010006")) {
                throw Problems.nestedTooDeeply(place, "the XML is");
            }
            if (said.startsWith("JAXP00010001") || said.startsWith("JAXP00010004")) {
                throw new MudraException(
                        place,
                        "its entities expand past the limit of " + MOST_ENTITIES + " uses or " + MOST_ENTITY_CHARACTERS
                                + " characters",
                        "Save it again as plain SVG.",
                        e);
            }
            throw new MudraException(
                    place, "this is not valid SVG: " + e.getMessage(), "Save it again as plain SVG.", e);
        }
    }

    /** Takes out what needs a font or another file. */
    void clean(Element parent) {
        for (Element child : children(parent)) {
            String link = Text.trim(
                    child.hasAttribute("href")
                            ? child.getAttribute("href")
                            : child.getAttributeNS("http://www.w3.org/1999/xlink", "href"));
            String tag = child.getLocalName();
            if (Set.of("text", "flowRoot", "foreignObject").contains(tag)) {
                notes.add(file, "text is left out; convert it to paths");
                parent.removeChild(child);
            } else if (link.startsWith("data:")) {
                checkEmbedded(child, link);
            } else if (!link.isEmpty() && !link.startsWith("#") && !tag.equals("a")) {
                notes.add(file, "the linked file " + Text.quote(link) + " is left out; embed it");
                parent.removeChild(child);
            } else {
                clean(child);
            }
        }
    }

    private void checkEmbedded(Element element, String link) {
        try {
            byte[] bytes = Base64.getMimeDecoder().decode(link.substring(link.indexOf(',') + 1));
            Source embedded = Source.of(file + " (an embedded picture)", bytes);
            Picture picture = Pictures.read(embedded, Limits.DEFAULT);
            budget.keep(Cel.of(picture, 0, 0));
            ColourProfile profile = PngColours.profile(embedded, notes);
            if (profile.equals(ColourProfile.SRGB)) {
                return;
            }
            profile.convert(picture.pixels());
            // JSVG ignores colour profiles, so it gets the converted picture.
            String png = Base64.getEncoder().encodeToString(Pictures.png(picture));
            element.removeAttributeNS("http://www.w3.org/1999/xlink", "href");
            element.setAttributeNS(null, "href", "data:image/png;base64," + png);
        } catch (IllegalArgumentException e) {
            throw new MudraException(file, "an embedded picture is damaged", "Embed it again as a PNG.", e);
        }
    }

    public SVGDocument load(Element svg) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(svg), new StreamResult(text));
        } catch (TransformerException e) {
            throw new MudraException(
                    file, "this is not valid SVG: " + e.getMessage(), "Save it again as plain SVG.", e);
        }
        LoaderContext closed = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .documentLimits(UNLIMITED)
                .build();
        SVGDocument drawing;
        try {
            drawing = SvgWarnings.noted(
                    file,
                    notes,
                    () -> new SVGLoader().load(new ByteArrayInputStream(text.toByteArray()), null, closed));
        } catch (StackOverflowError e) {
            // A style sheet can chain masks where SvgLimits does not see them.
            throw new MudraException(file, "its masks or patterns are nested too deeply", SIMPLIFY, e);
        }
        if (drawing == null) {
            throw new MudraException(
                    file, "the drawing cannot be drawn: it is damaged, or a clone holds itself", SIMPLIFY);
        }
        return drawing;
    }

    /** Draws, and disposes of the output. */
    void render(SVGDocument drawing, Output output) {
        try {
            drawing.renderWithPlatform(NullPlatformSupport.INSTANCE, output, drawing.viewBox());
        } catch (RuntimeException | StackOverflowError e) {
            throw new MudraException(file, "the renderer fails on one of its filters, masks or patterns", SIMPLIFY, e);
        } finally {
            output.dispose();
        }
    }

    public static List<Element> children(Element parent) {
        List<Element> children = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(child);
            }
        }
        return children;
    }
}
