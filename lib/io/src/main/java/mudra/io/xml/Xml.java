package mudra.io.xml;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/** Reads XML as a small tree. A file may name a DTD, but none is ever read, so only XML's own entities are known. */
public final class Xml {
    private static final Pattern START_TAG = Pattern.compile("<(?:[\\w.-]++:)?+([A-Za-z_][\\w.-]*+)");
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");

    /** A DOCTYPE's name and outside address. Under one, the parser drops unknown entities in silence. */
    private static final Pattern OUTSIDE_DTD = Pattern.compile(
            "(<!DOCTYPE\\s++[^\\s>\\[]++)(\\s++(?:SYSTEM|PUBLIC)(?:\\s*+(?:\"[^\"]*+\"|'[^']*+')){1,2})");

    private Xml() {}

    /** Returns the name of the root element in lower case, if the file starts as XML. */
    public static Optional<String> rootOf(Source source) {
        String head = Text.trim(Text.head(source));
        Matcher tag = START_TAG.matcher(COMMENT.matcher(head).replaceAll(""));
        return head.startsWith("<") && tag.find() ? Optional.of(Text.fold(tag.group(1))) : Optional.empty();
    }

    /** Returns the root element. The file is read in the encoding that it declares. */
    public static XmlElement read(Source source, Limits limits, Notes notes) {
        return parse(source.name(), Text.read(source, limits, notes), limits);
    }

    public static XmlElement parse(String file, String text, Limits limits) {
        String body = text.stripLeading();
        if (body.isEmpty()) {
            throw new MudraException(file, "the file is empty", "Check that it was saved or copied whole.");
        }
        long linesBefore = text.chars()
                .limit(text.length() - body.length())
                .filter(c -> c == '\n')
                .count();
        Function<Location, String> placeOf = at -> file + ":" + (linesBefore + Math.max(1, at.getLineNumber()));
        try {
            return tree(factory().createXMLStreamReader(new StringReader(withoutOutsideDtd(body))), placeOf, limits);
        } catch (XMLStreamException e) {
            String reason = String.valueOf(e.getMessage())
                    .replaceAll("(?s)^.*?Message: |\\.\\s*$", "")
                    .replaceAll("\\p{Cc}", " ");
            throw new MudraException(
                    e.getLocation() == null ? file : placeOf.apply(e.getLocation()),
                    "this is not valid XML: " + reason,
                    "Check the tags, quotes and ampersands there, and that the file is whole.",
                    e);
        }
    }

    private static String withoutOutsideDtd(String text) {
        return OUTSIDE_DTD
                .matcher(text)
                .replaceFirst(found ->
                        Matcher.quoteReplacement(found.group(1) + found.group(2).replaceAll("[^\n]", "")));
    }

    /** The JDK's own factory: a search for one would depend on the thread's class loader. */
    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        return factory;
    }

    private static XmlElement tree(XMLStreamReader reader, Function<Location, String> placeOf, Limits limits)
            throws XMLStreamException {
        XmlElement.Draft document = new XmlElement.Draft("", "", Map.of());
        Deque<XmlElement.Draft> open = new ArrayDeque<>(List.of(document));
        while (next(reader)) {
            switch (reader.getEventType()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    String place = placeOf.apply(reader.getLocation());
                    if (open.size() > limits.nesting()) {
                        throw Problems.nestedTooDeeply(place, "the XML is");
                    }
                    open.push(new XmlElement.Draft(local(reader.getLocalName()), place, attributes(reader)));
                }
                case XMLStreamConstants.END_ELEMENT -> {
                    XmlElement done = open.pop().close();
                    open.element().children().add(done);
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    open.element().text().append(reader.getText());
                default -> {}
            }
        }
        return document.children().get(0);
    }

    private static boolean next(XMLStreamReader reader) throws XMLStreamException {
        try {
            return reader.next() != XMLStreamConstants.END_DOCUMENT;
        } catch (MissingResourceException e) {
            // The JDK lacks the text of its own message for a bad character in a DOCTYPE.
            throw new XMLStreamException("the DOCTYPE is damaged", reader.getLocation(), e);
        }
    }

    private static Map<String, String> attributes(XMLStreamReader reader) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(local(reader.getAttributeLocalName(i)), reader.getAttributeValue(i));
        }
        return attributes.isEmpty() ? Map.of() : Collections.unmodifiableMap(attributes);
    }

    private static String local(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
