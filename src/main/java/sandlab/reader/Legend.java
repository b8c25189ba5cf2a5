package sandlab.reader;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import sandlab.json.Fields;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;

/** The materials for which the symbols of pictures stand. */
final class Legend {
    static final char ANYTHING = '?';

    private final Materials materials;
    private final Map<Character, BitSet> symbols = new TreeMap<>();

    /** Starts with each material's own symbol, and adds the {@code legend} of a stage or a probe. */
    Legend(Fields owner, Materials materials) {
        this.materials = materials;
        materials.paintable().forEach(material -> symbols.put(material.symbol(), setOf(List.of(material.id()))));
        owner.object(
                "legend",
                own -> own.each((symbol, value) -> {
                    if (symbol.length() != 1 || symbol.equals("?") || symbol.equals(".")) {
                        throw value.error("a symbol must be one character, and neither ? nor a full stop; change "
                                + Spelling.quote(symbol));
                    }
                    // A symbol with invalid materials is kept, so that its pictures are not reported too.
                    symbols.put(
                            symbol.charAt(0),
                            value.attempt(names -> idsOf(names, materials)).orElse(setOf(List.of(Material.EMPTY))));
                    return symbol;
                }));
    }

    boolean defines(char symbol) {
        return symbols.containsKey(symbol);
    }

    /** Returns the ids of a symbol's materials. {@code ?} stands for all that a rule can write over, so not for a wall or a body. */
    BitSet materialsOf(char symbol) {
        var paintable = new BitSet();
        paintable.set(0, materials.paintable().size());
        return symbol == ANYTHING ? paintable : Objects.requireNonNull(symbols.get(symbol));
    }

    /** Reads a picture of these symbols. */
    SymbolPicture picture(Value value) {
        return SymbolPicture.read(value, "[\"s\", \".\"]", ANYTHING, this::checkKnown);
    }

    private void checkKnown(Value row, int symbol) {
        if (symbol != ANYTHING && !(Character.isBmpCodePoint(symbol) && defines((char) symbol))) {
            String known = symbols.keySet().stream().map(String::valueOf).collect(Collectors.joining(" "));
            throw row.error(Spelling.quote(new String(Character.toChars(symbol)))
                    + " is not a known symbol; add it to the \"legend\", or use one of ? " + known);
        }
    }

    /** Reads the name of one material, or a list of names. */
    static BitSet idsOf(Value names, Materials materials) {
        return setOf(oneOrList(names, name -> materialId(name, materials)));
    }

    private static int materialId(Value value, Materials materials) {
        String word = value.asOverride().strip();
        if (materials.named(word).isEmpty()) {
            if (word.equalsIgnoreCase("wall")) {
                throw value.error("a wall edge is not a material; paint a border of stone, and use \"stone\"");
            }
            for (Material material : materials.paintable()) {
                if (word.equals(String.valueOf(material.symbol()))) {
                    throw value.expected("the name of a material; this is the symbol of \"" + material.name() + "\"");
                }
            }
        }
        return value.materialId(materials);
    }

    static <T> List<T> oneOrList(Value value, Function<Value, T> reader) {
        if (!value.isList()) {
            return List.of(reader.apply(value));
        }
        value.items("one value, or a list that is not empty", 1, Integer.MAX_VALUE);
        return value.list(reader);
    }

    static BitSet setOf(List<Integer> numbers) {
        var set = new BitSet();
        numbers.forEach(set::set);
        return set;
    }
}
