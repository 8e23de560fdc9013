package mudra.io.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mudra.api.base.MudraException;
import mudra.io.text.Numbers;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/**
 * An XML element that knows its file and line. Names match in any letter case, and without a namespace prefix.
 *
 * @param place the file, and the line on which the start tag ends
 * @param text the element's own text, trimmed; that of its children is not part of it
 */
public record XmlElement(
        String name, String place, Map<String, String> attributes, List<XmlElement> children, String text) {

    /** An element whose end has not been read yet. */
    public record Draft(
            String name, String place, Map<String, String> attributes, List<XmlElement> children, StringBuilder text) {
        public Draft(String name, String place, Map<String, String> attributes) {
            this(name, place, attributes, new ArrayList<>(), new StringBuilder());
        }

        public XmlElement close() {
            return new XmlElement(name, place, attributes, List.copyOf(children), Text.trim(text.toString()));
        }
    }

    public boolean is(String wanted) {
        return name.equalsIgnoreCase(wanted);
    }

    /** Returns the children of one name, in the file's order. */
    public List<XmlElement> children(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    /** Returns the first child of a name. */
    public Optional<XmlElement> child(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).findFirst();
    }

    public Optional<String> attribute(String wanted) {
        return Spelling.match(wanted, attributes.keySet()).map(attributes::get);
    }

    /** Returns an attribute that must be a finite number. */
    public double number(String wanted) {
        String value = attribute(wanted).orElseThrow(() -> error("<" + name + "> has no " + wanted, "Add it."));
        return Numbers.parse(value)
                .orElseThrow(() -> error(
                        wanted + " must be a number, but is " + Text.quote(value), "Write a number such as 0.5."));
    }

    /** Makes an error at this element's place. */
    public MudraException error(String cause, String fix) {
        return new MudraException(place, cause, fix);
    }
}
