package mudra.format.sigml.internal.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.format.sigml.internal.parse.HamNoSysParser.GroupContext;
import mudra.format.sigml.internal.parse.HamNoSysParser.ItemContext;
import mudra.format.sigml.internal.parse.HamNoSysParser.RunContext;
import mudra.format.sigml.internal.parse.HamNoSysParser.SymmetryContext;
import mudra.notation.sign.Manual;
import mudra.notation.sign.Movement;
import mudra.notation.sign.Posture;
import mudra.notation.sign.Symmetry;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;

/** Parses HamNoSys symbols into the manual parts of a sign. */
final class HnsManual {
    private final ParsedSymbols phrases;
    private final List<Manual> parts = new ArrayList<>();

    private HnsManual(ParsedSymbols phrases) {
        this.phrases = phrases;
    }

    static List<Manual> read(List<Symbol> written, Limits limits, Notes notes) {
        List<Symbol> symbols = SymbolRepair.repair(written, limits, notes);
        String text = Symbol.text(symbols);
        HamNoSysParser parser =
                new HamNoSysParser(new CommonTokenStream(new HamNoSysLexer(CharStreams.fromString(text))));
        // The grammar takes any repaired string, so a syntax error would be a bug.
        parser.setErrorHandler(new BailErrorStrategy());
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        HnsManual manual = new HnsManual(new ParsedSymbols(symbols, notes));
        parser.sign().run().forEach(manual::addRun);
        return List.copyOf(manual.parts);
    }

    /** A symmetry mark after a handshape, and with another after it, starts a part even with no plus before it. */
    private void addRun(RunContext run) {
        List<ItemContext> items = List.copyOf(phrases.of(run));
        int start = 0;
        for (int i = 1; i < items.size(); i++) {
            if (items.get(i).symmetry() != null
                    && hasShape(items.subList(start, i))
                    && hasShape(items.subList(i, items.size()))) {
                phrases.note(
                        items.get(i).getStart(), "a symmetry mark within the sign was read as the start of a new part");
                addPart(items.subList(start, i));
                start = i;
            }
        }
        addPart(items.subList(start, items.size()));
    }

    private void addPart(List<ItemContext> all) {
        boolean continues = !parts.isEmpty() && !hasShape(all);
        Symmetry symmetry = symmetry(all);
        if (continues && symmetry.equals(Symmetry.NONE)) {
            symmetry = parts.get(parts.size() - 1).symmetry();
        }
        Deque<ItemContext> items = all.stream()
                .filter(item -> item.symmetry() == null && item.NONDOMINANT() == null)
                .collect(Collectors.toCollection(ArrayDeque::new));
        boolean split = all.stream()
                .anyMatch(item -> ParsedSymbols.holds(
                        item,
                        inner -> inner.group() != null && inner.group().run().size() > 1));
        HnsPostures postures = new HnsPostures(phrases, symmetry.bothHands(), symmetry.bothHands() || split);
        Posture posture = start(items, postures);
        List<Movement> motions = new HnsMotions(phrases, postures).read(items, false);
        if (!posture.isEmpty() || !motions.isEmpty()) {
            parts.add(new Manual(symmetry, posture, List.copyOf(motions), continues));
        }
    }

    private Posture start(Deque<ItemContext> items, HnsPostures postures) {
        PostureDraft draft = new PostureDraft();
        draft.add(postures.read(items, false));
        while (!items.isEmpty() && isAdrift(items.element())) {
            phrases.skip(items.remove().getStart());
            draft.add(postures.read(items, false));
        }
        GroupContext group = items.isEmpty() ? null : items.element().group();
        if (draft.shape.isEmpty()
                && group != null
                && hasShape(group.run(0).item().stream().limit(1).toList())) {
            // Each hand's posture and motions are written together in one bracket.
            boolean split = group.run().size() > 1;
            Posture first = postures.read(phrases.of(group.run(0)), split);
            draft.add(split ? PostureDraft.split(first, postures.read(phrases.of(group.run(1)), true)) : first);
        }
        return draft.build();
    }

    /** These qualify a motion, and so mean nothing before the first one. */
    private static boolean isAdrift(ItemContext item) {
        return item.MANNER() != null || item.ALTERNATING() != null || item.repeat() != null || item.BRUSHING() != null;
    }

    private Symmetry symmetry(List<ItemContext> items) {
        boolean nonDominant = items.stream().anyMatch(item -> item.NONDOMINANT() != null);
        List<ItemContext> marks =
                items.stream().filter(item -> item.symmetry() != null).toList();
        if (marks.isEmpty()) {
            return new Symmetry(false, false, false, false, false, nonDominant);
        }
        marks.stream().skip(1).forEach(extra -> phrases.skip(extra.getStart()));
        SymmetryContext mark = marks.get(0).symmetry();
        if (items.indexOf(marks.get(0)) > (nonDominant ? 1 : 0)) {
            phrases.note(mark.getStart(), "the symmetry mark was read as if it came first");
        }
        return new Symmetry(
                true,
                ParsedSymbols.name(mark.SYMMETRY()).equals("symmlr"),
                !mark.SIZE().isEmpty(),
                !mark.BENDING().isEmpty(),
                !mark.ALTERNATING().isEmpty(),
                nonDominant);
    }

    private static boolean hasShape(List<ItemContext> items) {
        return items.stream()
                .anyMatch(item ->
                        ParsedSymbols.isPosture(item) && ParsedSymbols.holds(item, inner -> inner.shape() != null));
    }
}
