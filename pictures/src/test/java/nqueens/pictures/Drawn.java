package nqueens.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** A picture's SVG, read back by an XML parser. */
record Drawn(Document document) {
    static Drawn of(Picture picture) {
        try {
            return new Drawn(DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(picture.svg().getBytes(UTF_8))));
        } catch (ParserConfigurationException | SAXException | IOException malformed) {
            throw new AssertionError(malformed);
        }
    }

    static byte[] bytes(Picture picture, Picture.Format format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        picture.write(format, out);
        return out.toByteArray();
    }

    /** h, by looking at every pair. */
    static long naiveAttacks(int[] columns) {
        long pairs = 0;
        for (int a = 0; a < columns.length; a++) {
            for (int b = a + 1; b < columns.length; b++) {
                pairs += columns[a] == columns[b] || Math.abs(columns[a] - columns[b]) == b - a ? 1 : 0;
            }
        }
        return pairs;
    }

    List<Element> all(String tag) {
        NodeList nodes = document.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    List<Element> with(String tag, String attribute, String value) {
        return all(tag).stream()
                .filter(element -> element.getAttribute(attribute).equals(value))
                .toList();
    }

    List<String> texts() {
        return all("text").stream().map(Element::getTextContent).toList();
    }

    String words() {
        return String.join(" ", texts());
    }
}
