package sandlab.reader;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.Material;

/** Gives every material a unique symbol: the character that represents the material in rows of text. */
final class SymbolTable {
    /**
     * This many built-in materials, counted from id 0, keep their symbols. A later built-in material gives up its
     * symbol if the scenario uses it, so that adding a built-in material never breaks an old file.
     */
    private static final int FIXED_SYMBOL_COUNT = 10;

    private final Map<Character, String> owners =
            new HashMap<>(Map.of(Material.BODY_SYMBOL, "cells that a body covers"));
    private final char[] symbols;

    /** Assigns all symbols. {@code written} maps a material's id to the symbol that the scenario gives it. */
    SymbolTable(List<MaterialDefinition> builtIn, List<String> names, Map<Integer, Value> written) {
        symbols = new char[names.size()];

        IntPredicate unwritten = id -> !written.containsKey(id);
        IntConsumer keepBuiltIn = id -> tryAssign(
                id, names.get(id), builtIn.get(id).symbol().orElseThrow().text().charAt(0));
        IntStream.range(0, FIXED_SYMBOL_COUNT).filter(unwritten).forEach(keepBuiltIn);
        written.forEach((id, value) -> value.attempt(symbol -> {
            char wanted = symbol.text().charAt(0);
            if (!tryAssign(id, names.get(id), wanted)) {
                throw symbol.error(Spelling.quote(symbol.text()) + " is already the symbol of " + owners.get(wanted)
                        + "; pick another");
            }
            return wanted;
        }));
        IntStream.range(FIXED_SYMBOL_COUNT, builtIn.size()).filter(unwritten).forEach(keepBuiltIn);
        IntStream.range(0, symbols.length)
                .filter(id -> symbols[id] == 0)
                .forEach(id -> assignAnyFree(id, names.get(id)));
    }

    char of(int id) {
        return symbols[id];
    }

    /** Assigns a letter of the material's name if one is free, or else any free letter or digit. */
    private void assignAnyFree(int id, String name) {
        PrimitiveIterator.OfInt candidates = IntStream.concat(
                        (name.toLowerCase(Locale.ROOT) + name.toUpperCase(Locale.ROOT)).chars(),
                        IntStream.range('0', Character.MIN_SURROGATE))
                .filter(Character::isLetterOrDigit)
                .iterator();
        while (symbols[id] == 0) {
            tryAssign(id, name, (char) candidates.nextInt());
        }
    }

    private boolean tryAssign(int id, String name, char symbol) {
        boolean free = owners.putIfAbsent(symbol, name) == null;
        if (free) {
            symbols[id] = symbol;
        }
        return free;
    }
}
